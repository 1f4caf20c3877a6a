package org.mimax.data;

import java.util.Arrays;
import java.util.Collections;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.netlib.util.intW;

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
        return Netlib.interruptibly(matrix.length, () -> solve(matrix, count));
    }

    private static Eigen solve(double[][] matrix, int count) {
        int n = matrix.length;
        double[] values = new double[n];
        double[] vectors = new double[n * count];
        double[] work = new double[70 * n];
        intW found = new intW(0);
        intW status = new intW(0);
        Netlib.DECOMPOSITIONS.dsyevr(
                "V",
                count == n ? "A" : "I",
                "L",
                n,
                Netlib.flat(matrix),
                n,
                0,
                0,
                n - count + 1,
                n,
                0,
                found,
                values,
                vectors,
                n,
                new int[2 * n],
                work,
                work.length,
                new int[10 * n],
                10 * n,
                status);
        if (status.val == 0 && found.val < count && count < n) {
            // Bisection cannot cut through a cluster of equal eigenvalues.
            Eigen all = solve(matrix, n);
            return new Eigen(Arrays.copyOf(all.values, count), Arrays.copyOf(all.vectors, count));
        }
        if (status.val != 0) {
            throw new IllegalStateException(
                    "the eigenvalues of a matrix of size " + n + " were not found: LAPACK's status " + status.val);
        }
        double[][] rows = Netlib.rows(vectors, count, n);
        Collections.reverse(Arrays.asList(rows));
        return new Eigen(
                IntStream.range(0, count)
                        .mapToDouble(k -> values[count - 1 - k])
                        .toArray(),
                rows);
    }

    /** The matrix with a function applied to its eigenvalues. */
    public double[][] mapped(DoubleUnaryOperator function) {
        double[][] scaled = new double[vectors.length][];
        Arrays.setAll(scaled, k -> Dense.scaled(vectors[k], function.applyAsDouble(values[k])));
        return Products.transposeTimes(scaled, vectors);
    }
}
