package org.mimax.data;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** Positive definite matrices, through their factors L Lᵀ. */
public final class Cholesky {
    private Cholesky() {}

    public static double[] solve(double[][] matrix, double[] right) {
        double[] solution = right.clone();
        if (!OpenBlas.solve(OpenBlas.flat(matrix), solution)) {
            throw new IllegalStateException("a matrix of size " + matrix.length + " is not positive definite");
        }
        return solution;
    }

    /** L⁻¹, or nothing if the matrix is not positive definite. */
    public static Optional<double[][]> inverseFactor(double[][] matrix) {
        int n = matrix.length;
        double[] factor = OpenBlas.flat(matrix);
        if (!OpenBlas.invertFactor(factor, n)) {
            return Optional.empty();
        }
        double[][] inverse = OpenBlas.rows(factor, n);
        IntStream.range(0, n).forEach(i -> Arrays.fill(inverse[i], i + 1, n, 0));
        return Optional.of(inverse);
    }
}
