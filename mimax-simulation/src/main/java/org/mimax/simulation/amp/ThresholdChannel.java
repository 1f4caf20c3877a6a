package org.mimax.simulation.amp;

import org.mimax.api.internal.Dense;
import org.mimax.numerics.functions.Normal;
import org.mimax.simulation.teachers.Side;

/** Two classes: p = Φ((ω − θ)/√V). */
public class ThresholdChannel implements OutputChannel {
    private final double threshold;
    private final double[] densities;

    protected ThresholdChannel(double threshold, int pairs) {
        this.threshold = threshold;
        densities = new double[pairs];
    }

    /** For linear scores, which do not set the length of the weights by themselves. */
    static OutputChannel holdingLength(int pairs) {
        return new ThresholdChannel(0, pairs) {
            @Override
            public Denoiser denoiser(Side side) {
                return Denoiser.of(side, true);
            }
        };
    }

    @Override
    public double[][] probabilities(double[][] fields, double[][] covariance) {
        double variance = covariance[0][0];
        double[][] probabilities = new double[2][densities.length];
        double deviation = Math.sqrt(variance);
        for (int i = 0; i < densities.length; i++) {
            double u = (fields[0][i] - threshold) / deviation;
            // The smaller probability is found directly, so that a sure disagreement keeps its digits.
            double uncertainty = Normal.above(Math.abs(u));
            probabilities[u > 0 ? 0 : 1][i] = uncertainty;
            probabilities[u > 0 ? 1 : 0][i] = 1 - uncertainty;
            densities[i] = StrictMath.exp(-u * u / 2) / Math.sqrt(2 * Math.PI * variance);
        }
        return probabilities;
    }

    @Override
    public double[][] gradient(double[][] values) {
        double[] difference = values[1].clone();
        Dense.add(difference, -1, values[0]);
        return new double[][] {Dense.hadamard(difference, densities)};
    }

    @Override
    public double threshold() {
        return threshold;
    }

    /** With a threshold the length of the weights sets the class share. */
    @Override
    public Denoiser denoiser(Side side) {
        return Denoiser.of(side, threshold != 0);
    }
}
