package org.mimax.data;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;

/** The largest eigenvalues of a symmetric matrix in falling order, and their vectors as rows. */
public final class Eigen {

    public final double[] values;
    public final double[][] vectors;

    private Eigen(double[] values, double[][] vectors) {
        this.values = values;
        this.vectors = vectors;
    }

    public static Eigen of(double[][] matrix) {
        return largest(matrix, matrix.length);
    }

    public static Eigen largest(double[][] matrix, int count) {
        int n = matrix.length;
        double[] rising = new double[n];
        double[] flat = OpenBlas.flat(matrix);
        if (!OpenBlas.eigenvectors(flat, rising)) {
            throw new IllegalStateException("LAPACK did not find the eigenvalues of a matrix of size " + n);
        }
        int[] falling = IntStream.range(0, count).map(k -> n - 1 - k).toArray();
        return new Eigen(Dense.pick(rising, falling), Dense.pick(OpenBlas.rows(flat, n), falling));
    }

    /** The matrix with a function applied to its eigenvalues. */
    public double[][] mapped(DoubleUnaryOperator function) {
        double[][] scaled = new double[vectors.length][];
        Arrays.setAll(scaled, k -> Dense.scaled(vectors[k], function.applyAsDouble(values[k])));
        return Products.transposeTimes(scaled, vectors);
    }
}
