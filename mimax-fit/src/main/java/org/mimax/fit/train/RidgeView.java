package org.mimax.fit.train;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.data.Products;
import org.mimax.fit.model.Classifier;
import org.mimax.fit.table.Labels;
import org.mimax.fit.table.Partition;

/**
 * Some rows of one view, decomposed once as X = U √e Wᵀ for all the ridge regressions that follow. Its arrays run over its
 * own rows, and {@link #spread} turns them into ones over all samples.
 */
final class RidgeView {
    final double[] eigenvalues;

    /** U. */
    final double[][] byRow;

    private final Regressors features;
    final Smoother smoother;

    private final LeaveOut leaveOut;
    private final double[] inverseLengths;

    /** How many rows the stage has, of which some may lack this view. */
    private final int samples;

    RidgeView(Regressors features, int samples, Optional<int[]> groups) {
        this.samples = samples;
        this.features = features;
        eigenvalues = features.decomposition.eigenvalues;
        byRow = features.decomposition.scores;

        double[][] shrinkage = Arrays.stream(Tuning.RIDGES)
                .mapToObj(ridge ->
                        Arrays.stream(eigenvalues).map(e -> e / (e + ridge)).toArray())
                .toArray(double[][]::new);
        Optional<List<int[]>> parts = groups.map(all -> Partition.of(rows(), k -> all[features.own[k]]));
        leaveOut = parts.<LeaveOut>map(all -> new LeaveGroupOut(all, byRow, shrinkage, features.removed))
                .orElseGet(() -> new LeaveRowOut(byRow, shrinkage, features.removed));
        smoother = features.decomposition
                .tail
                .<Smoother>map(tail -> new IterativeSmoother(tail, leaveOut, parts, this::beyondCovariates))
                .orElseGet(() -> new ExactSmoother(features.decomposition, shrinkage, leaveOut));
        inverseLengths = Arrays.stream(byRow)
                .mapToDouble(row -> 1 / Math.sqrt(Dense.dot(Dense.hadamard(row, row), eigenvalues) + 1e-12))
                .toArray();
    }

    /** They add up to the number of rows, those of a tail included. */
    double meanEigenvalue() {
        return (double) rows()
                / features.decomposition
                        .tail
                        .map(tail -> Math.min(rows(), tail.features().width()))
                        .orElse(eigenvalues.length);
    }

    int rows() {
        return byRow.length;
    }

    int samples() {
        return samples;
    }

    /** Its own part of rows over all samples. */
    double[][] own(double[][] all) {
        return rows() == samples ? all : Each.row(all, row -> Dense.pick(row, features.own));
    }

    /** Rows over all samples, with 0 for those that lack this view. */
    double[][] spread(double[][] own) {
        return spread(own, new double[own.length]);
    }

    /** Rows over all samples, each with a given value for the samples that lack this view. */
    double[][] spread(double[][] own, double[] elsewhere) {
        if (rows() == samples) {
            return own;
        }
        double[][] all = new double[own.length][samples];
        for (int c = 0; c < all.length; c++) {
            Arrays.fill(all[c], elsewhere[c]);
            for (int k = 0; k < rows(); k++) {
                all[c][features.own[k]] = own[c][k];
            }
        }
        return all;
    }

    Labels own(Labels all) {
        return all.ofRows(features.own);
    }

    /** What the covariates leave of centred targets. */
    double[][] beyondCovariates(double[][] targets) {
        double[][] basis = features.removed;
        return basis[0].length == 0 ? targets : Each.row(targets, target -> Dense.residual(basis, target));
    }

    /**
     * To a table for the samples from some number on, adds the cosine of each with every sample. With distances instead, short
     * documents would be everyone's neighbours.
     */
    void addCosines(int first, double[][] table) {
        int[] block = IntStream.range(0, rows())
                .filter(k -> features.own[k] >= first && features.own[k] < first + table.length)
                .toArray();
        if (block.length == 0) {
            return;
        }
        // In double precision, since rounding would otherwise choose among equally near neighbours.
        double[][] products = features.decomposition
                .rowProducts
                .map(all -> Dense.pick(all, block))
                .orElseGet(() -> Dense.transpose(Products.times(
                        byRow,
                        Dense.transpose(Each.row(Dense.pick(byRow, block), row -> Dense.hadamard(row, eigenvalues))))));
        double[][] cosines = spread(Each.row(products, row -> Dense.hadamard(row, inverseLengths)));
        for (int k = 0; k < block.length; k++) {
            Dense.add(table[features.own[block[k]] - first], inverseLengths[block[k]], cosines[k]);
        }
    }

    void undoLeak(double[][] predictions, double[][] targets) {
        leaveOut.undoLeak(predictions, targets);
    }

    Classifier classifier(double[][] weights, double[] biases) {
        return features.classifier.apply(weights, biases);
    }
}
