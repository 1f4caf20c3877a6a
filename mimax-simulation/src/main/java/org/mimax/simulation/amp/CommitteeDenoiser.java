package org.mimax.simulation.amp;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.data.Eigen;
import org.mimax.data.Products;

/**
 * Orthonormal units: a = V B, with aaᵀ/N + V = 1. An eigenvalue c of BBᵀ/N thus has the variance 2/(1 + √(1 + 4c)).
 *
 * <p>The largest c belongs to the sum of the units, and the others to their contrasts. Those are given one common c, as in
 * the theory, and it changes slowly. A random start finds the span of the teacher's contrasts long before it finds the
 * units in that span, and beliefs that sharpen at their own pace freeze on a wrong mixture of them.
 */
final class CommitteeDenoiser implements Denoiser {
    /** The contrasts' least c at the start. At 0.1 they grow by themselves in the hard phase too, and may end anywhere. */
    private static final double KICK = 0.003;

    /** Up to this c they may grow at once. They never shrink at once, or they would vanish before the sum is learnt. */
    private static final double SMALL = 0.05;

    /** The greatest factor by which their c changes in a step. At 1.8, seven units on 35 inputs sometimes freeze. */
    private static final double PACE = 1.4;

    /** From this c, where q = 0.9, the units have found their places and go at their own pace. */
    private static final double PLACED = 90;

    /** 0 before the first step. */
    private double previous;

    @Override
    public Posterior denoise(double[][] precision, double[][] drive) {
        Eigen gram = Eigen.of(Each.row(drive, row -> Dense.scaled(Dense.times(drive, row), 1.0 / row.length)));
        double largest = gram.values[0];
        double contrast = paced(Arrays.stream(gram.values).skip(1).average().orElseThrow());
        DoubleUnaryOperator held = own -> own == largest ? own : contrast;
        double[][] response = gram.mapped(own -> variance(held.applyAsDouble(own))
                * Math.sqrt(held.applyAsDouble(own) / Math.max(own, 1e-14 * largest)));
        return new Posterior(
                Products.times(response, drive), gram.mapped(own -> variance(held.applyAsDouble(own))), response);
    }

    private double paced(double wanted) {
        if (previous == 0) {
            previous = Math.max(KICK, wanted);
        } else {
            previous = previous > PLACED
                    ? wanted
                    : Math.max(previous / PACE, Math.min(Math.max(SMALL, previous * PACE), wanted));
        }
        return previous;
    }

    private static double variance(double c) {
        return 2 / (1 + Math.sqrt(1 + 4 * c));
    }
}
