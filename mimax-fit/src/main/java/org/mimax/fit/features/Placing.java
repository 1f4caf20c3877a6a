package org.mimax.fit.features;

import java.util.Arrays;
import org.mimax.api.internal.Dense;

/**
 * The step that puts a row among the landmarks: each cell, less its slopes times the covariates, times its factor. The
 * covariates stand at the end of the row, and are passed on.
 */
public final class Placing implements FeatureStep {
    /** For each covariate and cell. */
    public final double[][] slopes;

    public final double[] factors;

    public Placing(double[][] slopes, double[] factors) {
        this.slopes = slopes;
        this.factors = factors;
    }

    @Override
    public double[] apply(double[] row) {
        return slopes.length == 0
                ? Dense.hadamard(row, factors)
                : Dense.joined(
                        new Removal(slopes, factors).apply(row), Arrays.copyOfRange(row, factors.length, row.length));
    }
}
