package org.mimax.fit.transform;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.data.Products;
import org.mimax.fit.table.NumericColumn;

/** Turns a row into its kernel with each of some landmarks: exp(−d²/2) + exp(−2d²) at the distance d. */
public final class Kernel implements Transform {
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
        double[][] table = Products.times(rows, byColumn);
        for (int i = 0; i < table.length; i++) {
            double length = Dense.dot(rows[i], rows[i]);
            for (int l = 0; l < lengths.length; l++) {
                table[i][l] = function.applyAsDouble(Math.exp(table[i][l] - (length + lengths[l]) / 2));
            }
        }
        return table;
    }

    /** The kernel of each row with each landmark. */
    public double[][] of(double[][] rows) {
        return table(rows, near -> near + near * near * near * near);
    }

    @Override
    public List<NumericColumn> apply(List<NumericColumn> columns) {
        return NumericColumn.ofRows(of(NumericColumn.toRows(columns)));
    }

    /** At each of some rows, the gradient of a weighted sum of its kernels. */
    public double[][] gradients(double[][] rows, double[] weights) {
        double[][] pulls = Each.row(
                table(rows, near -> near + 4 * near * near * near * near), own -> Dense.hadamard(own, weights));
        double[][] gradients = Products.times(pulls, landmarks);
        IntStream.range(0, rows.length)
                .forEach(i -> Dense.add(gradients[i], -Arrays.stream(pulls[i]).sum(), rows[i]));
        return gradients;
    }
}
