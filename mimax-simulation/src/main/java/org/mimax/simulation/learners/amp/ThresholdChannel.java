package org.mimax.simulation.learners.amp;

import org.mimax.numerics.functions.Normal;
import org.mimax.simulation.teachers.Side;

/** Two classes: p = Φ((ω − θ)/√V). */
final class ThresholdChannel implements OutputChannel {
    private final double threshold;
    private final double[][] probabilities;
    private final double[] densities;

    ThresholdChannel(double threshold, int pairs) {
        this.threshold = threshold;
        probabilities = new double[pairs][2];
        densities = new double[pairs];
    }

    @Override
    public void observe(double[][] fields, double variance) {
        double deviation = Math.sqrt(variance);
        for (int i = 0; i < densities.length; i++) {
            double u = (fields[0][i] - threshold) / deviation;
            // The smaller probability is found directly, so that a sure disagreement keeps its digits.
            double doubt = Normal.above(Math.abs(u));
            probabilities[i][u > 0 ? 0 : 1] = doubt;
            probabilities[i][u > 0 ? 1 : 0] = 1 - doubt;
            densities[i] = StrictMath.exp(-u * u / 2) / Math.sqrt(2 * Math.PI * variance);
        }
    }

    @Override
    public double[] probabilities(int pair) {
        return probabilities[pair];
    }

    @Override
    public void gradient(int pair, double[] values, double[] into) {
        into[0] = densities[pair] * (values[1] - values[0]);
    }

    @Override
    public double threshold() {
        return threshold;
    }

    /** With a threshold the length of the weights sets the class share; and on a user's data it would run away. */
    @Override
    public Denoiser denoiser(Side side, boolean ownData) {
        return Denoiser.of(side, ownData || threshold != 0);
    }
}
