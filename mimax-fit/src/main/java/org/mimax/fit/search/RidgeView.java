package org.mimax.fit.search;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.data.Products;
import org.mimax.fit.features.Classifier;
import org.mimax.fit.features.Pipeline;
import org.mimax.fit.table.Labels;

/**
 * Some rows of one view, decomposed once as X = U √e Wᵀ. Every ridge regression after that is two thin products, with
 * exact leave-one-out predictions. Its arrays run over its own rows, and {@link #spread} turns them into ones over all things.
 */
final class RidgeView {
    final double[] eigenvalues;

    /** U, and its transpose. */
    final double[][] byRow;

    final double[][] byComponent;

    private final Pipeline.Trained features;
    private final double[][] shrinkage;

    private final LeaveOut leaveOut;

    /** How many rows the stage has, of which some may lack this view. */
    private final int things;

    RidgeView(Pipeline.Trained features, int things, Optional<int[]> groups) {
        this.things = things;
        this.features = features;
        eigenvalues = features.decomposition.eigenvalues;
        byRow = features.decomposition.scores;
        byComponent = Dense.transpose(byRow);
        shrinkage = Arrays.stream(Tuning.RIDGES)
                .mapToObj(ridge ->
                        Arrays.stream(eigenvalues).map(e -> e / (e + ridge)).toArray())
                .toArray(double[][]::new);
        leaveOut = groups.<LeaveOut>map(
                        all -> new LeaveGroupOut(Dense.pick(all, features.own), byRow, shrinkage, features.removed))
                .orElseGet(() -> new LeaveRowOut(byComponent, shrinkage, features.removed));
    }

    int rows() {
        return byRow.length;
    }

    int things() {
        return things;
    }

    /** Its own part of rows over all things. */
    double[][] own(double[][] all) {
        return rows() == things ? all : Each.row(all, row -> Dense.pick(row, features.own));
    }

    /** Rows over all things, with 0 for those that lack this view. */
    double[][] spread(double[][] own) {
        return spread(own, new double[own.length]);
    }

    /** The same with a given value for each row. */
    double[][] spread(double[][] own, double[] elsewhere) {
        if (rows() == things) {
            return own;
        }
        double[][] all = new double[own.length][things];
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
        return basis[0].length == 0
                ? targets
                : Each.row(targets, target -> {
                    double[] left = target.clone();
                    Dense.add(left, -1, Dense.times(basis, Dense.transposeTimes(basis, target)));
                    return left;
                });
    }

    /** The view itself, turned to its components, as a row for each, over all things. */
    Stream<double[]> coordinates() {
        return IntStream.range(0, eigenvalues.length)
                .mapToObj(k -> spread(new double[][] {Dense.scaled(byComponent[k], Math.sqrt(eigenvalues[k]))})[0]);
    }

    /** The same with every thing moved to the length 1. Otherwise short documents would be everyone's neighbours. */
    Stream<double[]> directions() {
        double[] factors = Arrays.stream(byRow)
                .mapToDouble(row -> 1 / Math.sqrt(Dense.dot(Dense.hadamard(row, row), eigenvalues) + 1e-12))
                .toArray();
        double[] ofAll = spread(new double[][] {factors})[0];
        return coordinates().map(own -> Dense.hadamard(own, ofAll));
    }

    /** Centred targets on the components. */
    double[][] project(double[][] targets) {
        return Products.times(targets, byRow);
    }

    double[][] coefficients(double[][] projected, int ridge) {
        return Arrays.stream(projected)
                .map(own -> Dense.hadamard(own, shrinkage[ridge]))
                .toArray(double[][]::new);
    }

    /** Each row's prediction from all other rows, or groups, for targets that are {@link #beyondCovariates}. */
    double[][] leaveOneOut(double[][] targets, double[][] projected, int ridge) {
        double[][] predictions = Products.times(coefficients(projected, ridge), byComponent);
        leaveOut.predict(predictions, targets, ridge);
        return predictions;
    }

    void undoLeak(double[][] predictions, double[][] targets) {
        leaveOut.undoLeak(predictions, targets);
    }

    Classifier classifier(double[][] coefficients, double[] biases) {
        return new Classifier(features.steps, Products.times(coefficients, features.decomposition.whitener), biases);
    }
}
