package org.mimax.data;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.netlib.util.intW;

/** Positive definite matrices, through their factors L Lᵀ. */
public final class Cholesky {
    private Cholesky() {}

    public static double[] solve(double[][] matrix, double[] right) {
        int n = matrix.length;
        double[] solution = right.clone();
        intW status = new intW(0);
        Netlib.DECOMPOSITIONS.dposv("L", n, 1, Netlib.flat(matrix), n, solution, n, status);
        if (status.val != 0) {
            throw new IllegalStateException(
                    "a matrix of size " + n + " is not positive definite: LAPACK's status " + status.val);
        }
        return solution;
    }

    /** L⁻¹, or nothing if the matrix is not positive definite. */
    public static Optional<double[][]> inverseFactor(double[][] matrix) {
        return Netlib.interruptibly(matrix.length, () -> invertFactor(matrix));
    }

    private static Optional<double[][]> invertFactor(double[][] matrix) {
        int n = matrix.length;
        double[] factor = Netlib.flat(matrix);
        intW status = new intW(0);
        Netlib.DECOMPOSITIONS.dpotrf("U", n, factor, n, status);
        if (status.val != 0) {
            return Optional.empty();
        }
        Netlib.DECOMPOSITIONS.dtrtri("U", "N", n, factor, n, status);
        double[][] inverse = Netlib.rows(factor, n, n);
        IntStream.range(0, n).forEach(i -> Arrays.fill(inverse[i], i + 1, n, 0));
        return Optional.of(inverse);
    }
}
