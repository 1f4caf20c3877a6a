package org.mimax.fit.features;

import java.util.Arrays;
import org.mimax.api.internal.Dense;

/**
 * The step that regresses the covariates, which stand at the end of a row, out of the other cells. What is left of each is
 * divided by its range again.
 */
final class Removal implements FeatureStep {
    /** A column with less than this share of its range left was nothing but the covariates. */
    private static final double NOTHING = 1e-6;

    /** For each covariate and cell. */
    private final double[][] slopes;

    private final double[] factors;

    Removal(double[][] slopes, double[] factors) {
        this.slopes = slopes;
        this.factors = factors;
    }

    /** The factor on what is left of a column. */
    static double factor(double[] left) {
        double low = 0;
        double high = 0;
        for (double cell : left) {
            low = cell < low ? cell : low;
            high = cell > high ? cell : high;
        }
        return high - low > NOTHING ? 1 / (high - low) : 0;
    }

    @Override
    public double[] apply(double[] row) {
        double[] left = Arrays.copyOf(row, factors.length);
        Dense.add(left, -1, Dense.transposeTimes(slopes, Arrays.copyOfRange(row, factors.length, row.length)));
        return Dense.hadamard(left, factors);
    }

    /** The weights on its input that do what the given ones do on its output. */
    double[] onInput(double[] weights) {
        double[] own = Dense.hadamard(weights, factors);
        return Dense.joined(own, Dense.scaled(Dense.times(slopes, own), -1));
    }
}
