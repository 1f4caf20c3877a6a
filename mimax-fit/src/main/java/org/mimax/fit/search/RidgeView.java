package org.mimax.fit.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Interruption;
import org.mimax.data.PrincipalComponents;
import org.mimax.data.Products;

/**
 * Some rows of one view, decomposed once as X = U √e Wᵀ. Every ridge regression after that is two thin products, with
 * exact leave-one-out predictions.
 */
final class RidgeView {
    /** In units of the mean squared length of a row, half a decade apart. */
    static final double[] RIDGES =
            IntStream.range(0, 12).mapToDouble(k -> Math.pow(10, k / 2.0 - 3)).toArray();

    private static final double DEPENDENT = 1e-9;

    final double[] eigenvalues;

    /** U, and its transpose. */
    final double[][] byRow;

    final double[][] byComponent;

    private final List<ColumnScale> scales = new ArrayList<>();

    /** Turns coefficients on U into weights on the columns that have been divided by their range. */
    private final double[][] whitener;

    private final double[][] shrinkage;

    /** For each ridge and row, how much of its own target comes back in its prediction. */
    private final double[][] leverage;

    RidgeView(double[][] columns, int[] rows) {
        PrincipalComponents components = new PrincipalComponents(scaledRows(columns, rows), DEPENDENT);
        if (components.values.length == 0) {
            // In these rows nothing varies, so the view predicts nothing.
            eigenvalues = new double[] {rows.length};
            byRow = new double[rows.length][1];
            whitener = new double[1][columns.length];
        } else {
            eigenvalues = Dense.scaled(
                    components.values,
                    rows.length / Arrays.stream(components.values).sum());
            byRow = components.scores();
            whitener = components.whitener();
        }
        byComponent = Dense.transpose(byRow);
        shrinkage = Arrays.stream(RIDGES)
                .mapToObj(ridge ->
                        Arrays.stream(eigenvalues).map(e -> e / (e + ridge)).toArray())
                .toArray(double[][]::new);
        leverage = new double[RIDGES.length][rows.length];
        Arrays.stream(leverage).forEach(own -> Arrays.fill(own, 1.0 / rows.length));
        for (int k = 0; k < eigenvalues.length; k++) {
            double[] squares = Dense.hadamard(byComponent[k], byComponent[k]);
            for (int ridge = 0; ridge < RIDGES.length; ridge++) {
                Dense.add(leverage[ridge], shrinkage[ridge][k], squares);
            }
        }
    }

    private double[][] scaledRows(double[][] columns, int[] rows) {
        double[][] picked = new double[columns.length][];
        for (int j = 0; j < columns.length; j++) {
            Interruption.check();
            picked[j] = Dense.pick(columns[j], rows);
            scales.add(ColumnScale.of(picked[j]));
        }
        return Dense.transpose(picked);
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
        double[] factors = scales.stream().mapToDouble(ColumnScale::scale).toArray();
        double[][] weights = Arrays.stream(Products.times(coefficients, whitener))
                .map(own -> Dense.hadamard(own, factors))
                .toArray(double[][]::new);
        return new Classifier(List.copyOf(scales), weights, biases);
    }
}
