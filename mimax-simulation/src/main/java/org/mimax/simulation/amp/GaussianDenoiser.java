package org.mimax.simulation.amp;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.numerics.Roots;

/** Gaussian weights, whose variances on whitened inputs are the inputs' eigenvalues ℓ: a = B/(1/ℓ + A). */
final class GaussianDenoiser implements Denoiser {
    private final double[] priorVariances;
    private final boolean holdLength;

    GaussianDenoiser(double[] priorVariances, boolean holdLength) {
        this.priorVariances = priorVariances;
        this.holdLength = holdLength;
    }

    @Override
    public Posterior denoise(double[][] precision, double[][] drive) {
        double[] variances = variances(holdLength ? precisionOnSphere(drive[0]) : precision[0][0]);
        return new Posterior(Each.row(drive, row -> Dense.hadamard(row, variances)), mean(variances));
    }

    private double[] variances(double precision) {
        return Each.value(priorVariances, prior -> prior / (1 + precision * prior));
    }

    /** The A at which the weights have the mean square 1. Without a spectrum, V = 2/(1 + √(1 + 4 mean B²)). */
    private double precisionOnSphere(double[] drive) {
        double prior = mean(priorVariances);
        DoubleUnaryOperator excess = precision -> {
            double[] variances = variances(precision);
            double[] means = Dense.hadamard(drive, variances);
            return mean(variances) - prior + Dense.dot(means, means) / means.length;
        };
        return Roots.between(excess, 0, 2 + 2 * Math.sqrt(Dense.dot(drive, drive) / drive.length));
    }

    private static double mean(double[] values) {
        return Arrays.stream(values).sum() / values.length;
    }
}
