package org.mimax.numerics.classes;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.numerics.functions.Normal;

/**
 * Which of m fields is the largest, when each is t plus a standard normal:
 * pᶜ = ∫ds φ(s − tᶜ) Πₖ Φ(s − tₖ) over k ≠ c, by the trapezoid rule on a table of Φ. An instance has scratch
 * arrays, so it serves one thread. It is good to about 10⁻⁹.
 */
public final class LargestField {
    /** Cubic interpolation at this many knots to a unit is good to 10⁻¹⁰. */
    private static final int KNOTS = 64;

    /** Beyond this distance Φ is 0 or 1. */
    private static final int REACH = 9;

    private static final double[] CUMULATIVE = knots(x -> Normal.above(-x));
    private static final double[] DENSITY = knots(Normal::density);
    private static final double[] DENSITY_SLOPE = knots(x -> -x * Normal.density(x));

    /** The nodes are this many knots apart, with so many on either side of the largest field. */
    private static final int STRIDE = 24;

    private static final int SIDE = 16;

    /** For each node s: Π Φ(s − t); and for each class and node: φ/Φ at s − t. */
    private final double[] products;

    private final double[][] hazards;

    public LargestField(int classes) {
        products = new double[2 * SIDE + 1];
        hazards = new double[classes][products.length];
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
            into[c] = Dense.dot(products, hazards[c]);
            total += into[c];
        }
        for (int c = 0; c < fields.length; c++) {
            into[c] /= total;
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
        for (int k = whole + REACH * KNOTS - SIDE * STRIDE;
                s < products.length && k < 2 * REACH * KNOTS;
                s++, k += STRIDE) {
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
}
