package org.mimax.data;

import java.util.Arrays;
import java.util.Collections;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.netlib.util.intW;

/** The largest eigenvalues of a symmetric matrix in falling order, and their vectors as rows. */
public final class Eigen {
    /** Sound vectors are orthonormal to within a few thousand roundings. */
    private static final double ORTHONORMAL = 1e-10;

    /** From this size on, {@link Tridiagonal} repays the time that the JIT needs for it. */
    private static final int LARGE = 128;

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
        return Netlib.interruptibly(matrix.length, () -> partly(matrix, count).orElseGet(() -> fromAll(matrix, count)));
    }

    /**
     * A few vectors are found sooner than all, by bisection and inverse iteration. But where eigenvalues tie, the Java LAPACK
     * may then find too few, find some twice, or run off its arrays.
     */
    private static Optional<Eigen> partly(double[][] matrix, int count) {
        try {
            return count < matrix.length ? solve(matrix, count).filter(Eigen::isOrthonormal) : Optional.empty();
        } catch (ArrayIndexOutOfBoundsException tie) {
            return Optional.empty();
        }
    }

    private boolean isOrthonormal() {
        return IntStream.range(0, vectors.length)
                .allMatch(k -> IntStream.rangeClosed(0, k)
                        .allMatch(l -> Math.abs(Dense.dot(vectors[k], vectors[l]) - (k == l ? 1 : 0)) < ORTHONORMAL));
    }

    private static Eigen fromAll(double[][] matrix, int count) {
        Eigen all = (matrix.length < LARGE || Netlib.IS_NATIVE ? solve(matrix, matrix.length) : byLoops(matrix))
                .orElseGet(() -> byQr(matrix));
        return new Eigen(Arrays.copyOf(all.values, count), Arrays.copyOf(all.vectors, count));
    }

    private static Optional<Eigen> solve(double[][] matrix, int count) {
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
        return status.val != 0 || (count < n && found.val != count)
                ? Optional.empty()
                : Optional.of(fromRising(values, vectors, count));
    }

    /** What dsyevr does, with only the tridiagonal matrix left to LAPACK. */
    private static Optional<Eigen> byLoops(double[][] matrix) {
        int n = matrix.length;
        Tridiagonal reduced = new Tridiagonal(matrix);
        double[] values = new double[n];
        double[] vectors = new double[n * n];
        intW status = new intW(0);
        Netlib.DECOMPOSITIONS.dstevr(
                "V",
                "A",
                n,
                reduced.diagonal,
                reduced.beside,
                0,
                0,
                0,
                0,
                0,
                new intW(0),
                values,
                vectors,
                n,
                new int[2 * n],
                new double[20 * n],
                20 * n,
                new int[10 * n],
                10 * n,
                status);
        if (status.val != 0) {
            return Optional.empty();
        }
        Eigen inner = fromRising(values, vectors, n);
        double[][] columns = Dense.transpose(inner.vectors);
        reduced.turn(columns);
        return Optional.of(new Eigen(inner.values, Dense.transpose(columns)));
    }

    /** The QR iteration is slower, but does not mind the ties on which dsyevr now and then gives up altogether. */
    private static Eigen byQr(double[][] matrix) {
        int n = matrix.length;
        double[] values = new double[n];
        double[] vectors = Netlib.flat(matrix);
        double[] work = new double[70 * n];
        intW status = new intW(0);
        Netlib.DECOMPOSITIONS.dsyev("V", "L", n, vectors, n, values, work, work.length, status);
        if (status.val != 0) {
            throw new IllegalStateException("LAPACK did not find the eigenvalues of a matrix of size " + n);
        }
        return fromRising(values, vectors, n);
    }

    private static Eigen fromRising(double[] values, double[] vectors, int count) {
        double[][] rows = Netlib.rows(vectors, count, values.length);
        Collections.reverse(Arrays.asList(rows));
        double[] falling = new double[count];
        Arrays.setAll(falling, k -> values[count - 1 - k]);
        return new Eigen(falling, rows);
    }

    /** The matrix with a function applied to its eigenvalues. */
    public double[][] mapped(DoubleUnaryOperator function) {
        double[][] scaled = new double[vectors.length][];
        Arrays.setAll(scaled, k -> Dense.scaled(vectors[k], function.applyAsDouble(values[k])));
        return Products.transposeTimes(scaled, vectors);
    }
}
