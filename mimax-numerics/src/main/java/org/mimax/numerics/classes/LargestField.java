package org.mimax.numerics.classes;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.mimax.numerics.functions.Normal;
import org.mimax.numerics.functions.Rows;

/**
 * Which of m fields is the largest, when each is t plus a standard normal:
 * pᶜ = ∫ds φ(s − tᶜ) Πₖ Φ(s − tₖ) over k ≠ c, by the trapezoid rule on a table of Φ. An instance keeps its last
 * integrand, so it serves one thread.
 */
public final class LargestField {
    /** Cubic interpolation at this many knots to a unit is good to 10⁻¹⁰. */
    private static final int KNOTS = 64;

    /** Beyond this distance Φ is 0 or 1. */
    private static final int REACH = 9;

    private static final double[] CUMULATIVE = knots(x -> Normal.above(-x));
    private static final double[] DENSITY = knots(Normal::density);
    private static final double[] DENSITY_SLOPE = knots(x -> -x * Normal.density(x));

    private final int stride;
    private final int below;

    /** For each node s: Π Φ(s − t), normalised; and for each class and node: φ/Φ at s − t. */
    private final double[] products;

    private final double[][] hazards;

    private LargestField(int classes, int stride, double lowest, double highest) {
        this.stride = stride;
        below = (int) Math.ceil(-lowest * KNOTS / stride);
        products = new double[below + 1 + (int) Math.ceil(highest * KNOTS / stride)];
        hazards = new double[classes][products.length];
    }

    /** A rule good to about 10⁻⁹, for the theory. */
    public static LargestField exact(int classes) {
        return new LargestField(classes, 24, -6, 6);
    }

    /** A rule good to about 10⁻⁴, for message passing. */
    public static LargestField fast(int classes) {
        return new LargestField(classes, 42, -3.9, 3.9);
    }

    private static double[] knots(DoubleUnaryOperator function) {
        return IntStream.rangeClosed(-REACH * KNOTS, REACH * KNOTS + 1)
                .mapToDouble(i -> function.applyAsDouble((double) i / KNOTS))
                .toArray();
    }

    /** Writes the class probabilities. */
    public void probabilities(double[] fields, double[] into) {
        double largest = Double.NEGATIVE_INFINITY;
        for (double field : fields) {
            largest = field > largest ? field : largest;
        }
        Arrays.fill(products, 1);
        for (int c = 0; c < fields.length; c++) {
            multiplyIn(Math.min(4.0 * REACH, largest - fields[c]) * KNOTS, hazards[c]);
        }
        double total = 0;
        for (int c = 0; c < fields.length; c++) {
            into[c] = Rows.dot(products, hazards[c]);
            total += into[c];
        }
        for (int c = 0; c < fields.length; c++) {
            into[c] /= total;
        }
        for (int s = 0; s < products.length; s++) {
            products[s] /= total;
        }
    }

    /** The nodes are whole knots apart, so one class has the same weights of interpolation at all of them. */
    private void multiplyIn(double gapInKnots, double[] hazard) {
        int whole = (int) gapInKnots;
        double t = gapInKnots - whole;
        double right = t * t * (3 - 2 * t);
        double leftSlope = t * (1 - t) * (1 - t) / KNOTS;
        double rightSlope = t * t * (t - 1) / KNOTS;
        int s = 0;
        for (int k = whole + REACH * KNOTS - below * stride;
                s < products.length && k < 2 * REACH * KNOTS;
                s++, k += stride) {
            double cumulative = CUMULATIVE[k]
                    + right * (CUMULATIVE[k + 1] - CUMULATIVE[k])
                    + leftSlope * DENSITY[k]
                    + rightSlope * DENSITY[k + 1];
            double density = DENSITY[k]
                    + right * (DENSITY[k + 1] - DENSITY[k])
                    + leftSlope * DENSITY_SLOPE[k]
                    + rightSlope * DENSITY_SLOPE[k + 1];
            products[s] *= cumulative;
            hazard[s] = density / cumulative;
        }
        Arrays.fill(hazard, s, hazard.length, 0);
    }

    /** Writes the derivative of Σ pᶜ valuesᶜ in each field, at the fields of the last call of {@link #probabilities}. */
    public void gradient(double[] values, double[] into) {
        Arrays.fill(into, 0);
        for (int s = 0; s < products.length; s++) {
            double all = 0;
            double valued = 0;
            for (int c = 0; c < values.length; c++) {
                all += hazards[c][s];
                valued += hazards[c][s] * values[c];
            }
            for (int c = 0; c < values.length; c++) {
                into[c] += products[s] * hazards[c][s] * (all * values[c] - valued);
            }
        }
    }
}
