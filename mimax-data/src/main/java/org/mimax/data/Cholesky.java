package org.mimax.data;

import org.netlib.util.intW;

/** Linear equations with a positive definite matrix. */
public final class Cholesky {
    private Cholesky() {}

    public static double[] solve(double[][] matrix, double[] right) {
        int n = matrix.length;
        double[] solution = right.clone();
        intW status = new intW(0);
        Netlib.DECOMPOSITIONS.dposv("L", n, 1, Netlib.flat(matrix, 0, n), n, solution, n, status);
        if (status.val != 0) {
            throw new IllegalStateException(
                    "a matrix of size " + n + " is not positive definite: LAPACK's status " + status.val);
        }
        return solution;
    }
}
