package org.mimax.numerics.classes;

import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.mimax.numerics.functions.Chebyshev;
import org.mimax.numerics.functions.ChebyshevSurface;
import org.mimax.numerics.functions.GaussLegendre;

/**
 * The correlation ρ of a student's class with its teacher's, as a function of the angle θ = arcsin q. Both ρ/θ and
 * (1 − ρ)/(π/2 − θ) are smooth, so ρ keeps its digits at both ends.
 */
public final class ClassCorrelation {
    private final Chebyshev perAngle;
    private final Chebyshev shortfallPerRest;
    private final Chebyshev slope;
    private final Chebyshev bend;

    /** From dρ/dθ. */
    ClassCorrelation(Chebyshev slope, int degree) {
        GaussLegendre rule = new GaussLegendre(degree / 2 + 1);
        perAngle = Chebyshev.of(angle -> rule.mean(slope::at, 0, angle), 0, Math.PI / 2, degree);
        shortfallPerRest =
                Chebyshev.of(angle -> rule.mean(slope::at, angle, Math.PI / 2 - angle), 0, Math.PI / 2, degree);
        this.slope = slope;
        bend = slope.derivative();
    }

    /** ρ/θ. */
    public double perAngle(double angle) {
        return perAngle.at(angle);
    }

    /** (1 − ρ)/(π/2 − θ). */
    public double shortfallPerRest(double angle) {
        return shortfallPerRest.at(angle);
    }

    /** dρ/dθ. */
    public double slope(double angle) {
        return slope.at(angle);
    }

    /** d²ρ/dθ². */
    public double bend(double angle) {
        return bend.at(angle);
    }

    /**
     * The table of g/(θ₁θ₂), which is smooth on the whole square. Its edges θ = 0 are the law g = λ²dρ₁ρ₂/2.
     *
     * @param edge λ²d/2
     * @param relative g/(ρ₁ρ₂) at the indices i ≥ j &gt; 0 of two angles
     */
    ChebyshevSurface surface(double[] angles, double edge, BiFunction<Integer, Integer, Double> relative) {
        int count = angles.length;
        double[][] values = new double[count][count];
        IntStream.range(0, count * count).parallel().forEach(cell -> {
            int i = cell % count;
            int j = cell / count;
            // Rows from both ends alternate, so that each thread gets as many cells of the triangle.
            j = j % 2 == 0 ? j / 2 : count - 1 - j / 2;
            if (i >= j) {
                values[i][j] = values[j][i] =
                        (j == 0 ? edge : relative.apply(i, j)) * perAngle(angles[i]) * perAngle(angles[j]);
            }
        });
        return new ChebyshevSurface(values, Math.PI / 2);
    }
}
