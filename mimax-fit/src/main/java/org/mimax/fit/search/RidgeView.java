package org.mimax.fit.search;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Products;
import org.mimax.fit.features.Classifier;
import org.mimax.fit.features.Pipeline;

/**
 * Some rows of one view, decomposed once as X = U √e Wᵀ. Every ridge regression after that is two thin products, with
 * exact leave-one-out predictions.
 */
final class RidgeView {
    final double[] eigenvalues;

    /** U, and its transpose. */
    final double[][] byRow;

    final double[][] byComponent;

    private final Pipeline.Trained features;
    private final double[][] shrinkage;

    /** For each ridge and row, how much of its own target comes back in its prediction. */
    private final double[][] leverage;

    RidgeView(Pipeline.Trained features) {
        this.features = features;
        eigenvalues = features.decomposition().eigenvalues;
        byRow = features.decomposition().scores;
        byComponent = Dense.transpose(byRow);
        shrinkage = Arrays.stream(Tuning.RIDGES)
                .mapToObj(ridge ->
                        Arrays.stream(eigenvalues).map(e -> e / (e + ridge)).toArray())
                .toArray(double[][]::new);
        leverage = new double[Tuning.RIDGES.length][byRow.length];
        Arrays.stream(leverage).forEach(own -> Arrays.fill(own, 1.0 / byRow.length));
        for (int k = 0; k < eigenvalues.length; k++) {
            double[] squares = Dense.hadamard(byComponent[k], byComponent[k]);
            for (int ridge = 0; ridge < Tuning.RIDGES.length; ridge++) {
                Dense.add(leverage[ridge], shrinkage[ridge][k], squares);
            }
        }
    }

    int rows() {
        return byRow.length;
    }

    /** The view itself, turned to its components, as a row for each. */
    Stream<double[]> coordinates() {
        return IntStream.range(0, eigenvalues.length)
                .mapToObj(k -> Dense.scaled(byComponent[k], Math.sqrt(eigenvalues[k])));
    }

    /** The same with every thing moved to the length 1. Otherwise short documents would be everyone's neighbours. */
    Stream<double[]> directions() {
        double[] factors = Arrays.stream(byRow)
                .mapToDouble(row -> 1 / Math.sqrt(Dense.dot(Dense.hadamard(row, row), eigenvalues) + 1e-12))
                .toArray();
        return coordinates().map(own -> Dense.hadamard(own, factors));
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

    /** Each row's prediction from all other rows. */
    double[][] leaveOneOut(double[][] targets, double[][] projected, int ridge) {
        double[][] predictions = Products.times(coefficients(projected, ridge), byComponent);
        for (int c = 0; c < targets.length; c++) {
            leaveOut(predictions[c], targets[c], leverage[ridge]);
        }
        return predictions;
    }

    private static void leaveOut(double[] predicted, double[] target, double[] leverage) {
        for (int i = 0; i < predicted.length; i++) {
            predicted[i] = (predicted[i] - leverage[i] * target[i]) / (1 - leverage[i]);
        }
    }

    Classifier classifier(double[][] coefficients, double[] biases) {
        return new Classifier(
                features.steps(), Products.times(coefficients, features.decomposition().whitener), biases);
    }
}
