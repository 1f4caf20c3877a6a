package org.mimax.fit.features;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.data.Products;

/**
 * The step that bends a boundary: a row becomes its likeness to each of some landmarks, exp(−d²/2) + exp(−2d²) at the
 * distance d. Any cells after the landmarks' own, which are the covariates, are passed on.
 */
public final class Kernel implements FeatureStep {
    public final double[][] landmarks;

    private final double[][] byColumn;
    private final double[] lengths;

    public Kernel(double[][] landmarks) {
        this.landmarks = landmarks;
        byColumn = Dense.transpose(landmarks);
        lengths = Dense.squaredLengths(landmarks);
    }

    /** For each row and landmark, a function of exp(−d²/2). */
    private double[][] table(double[][] rows, DoubleUnaryOperator function) {
        double[][] own = Each.row(rows, row -> Arrays.copyOf(row, byColumn.length));
        double[][] table = Products.times(own, byColumn);
        for (int i = 0; i < table.length; i++) {
            double length = Dense.dot(own[i], own[i]);
            for (int l = 0; l < lengths.length; l++) {
                table[i][l] = function.applyAsDouble(Math.exp(table[i][l] - (length + lengths[l]) / 2));
            }
        }
        return table;
    }

    double[][] likenesses(double[][] rows) {
        return table(rows, near -> near + near * near * near * near);
    }

    @Override
    public double[] apply(double[] row) {
        double[] all =
                Arrays.copyOf(likenesses(new double[][] {row})[0], lengths.length + row.length - byColumn.length);
        System.arraycopy(row, byColumn.length, all, lengths.length, row.length - byColumn.length);
        return all;
    }

    /** At each of some rows, the gradient of a weighted sum of its likenesses. */
    double[][] gradients(double[][] rows, double[] weights) {
        double[][] pulls = Each.row(
                table(rows, near -> near + 4 * near * near * near * near), own -> Dense.hadamard(own, weights));
        double[][] gradients = Products.times(pulls, landmarks);
        IntStream.range(0, rows.length)
                .forEach(i -> Dense.add(gradients[i], -Arrays.stream(pulls[i]).sum(), rows[i]));
        return gradients;
    }
}
