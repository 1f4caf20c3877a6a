package org.mimax.fit.features;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Products;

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

    /** Replaces the columns by what it leaves of them. */
    static Removal train(List<double[]> columns, Decomposition covariates) {
        int width = columns.size();
        double[][] basis = Dense.transpose(covariates.scores);
        double[][] along = new double[width][];
        double[] factors = new double[width];
        for (int j = 0; j < width; j++) {
            along[j] = Dense.times(basis, columns.get(j));
            Dense.add(columns.get(j), -1, Dense.transposeTimes(basis, along[j]));
            DoubleSummaryStatistics left = Arrays.stream(columns.get(j)).summaryStatistics();
            factors[j] = left.getMax() - left.getMin() > NOTHING ? 1 / (left.getMax() - left.getMin()) : 0;
            columns.set(j, Dense.scaled(columns.get(j), factors[j]));
        }
        return new Removal(Dense.transpose(Products.times(along, covariates.whitener)), factors);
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
        return DoubleStream.concat(Arrays.stream(own), Arrays.stream(Dense.scaled(Dense.times(slopes, own), -1)))
                .toArray();
    }
}
