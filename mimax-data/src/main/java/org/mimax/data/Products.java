package org.mimax.data;

import org.mimax.api.internal.Dense;

/**
 * Products of two matrices, given as rows. Large ones go to OpenBLAS. Thin ones are limited by the memory's speed, so they
 * are loops that the JIT vectorises, and need no copy. All can be interrupted.
 */
public final class Products {
    /** With a side shorter than this, copying for the BLAS costs more than it saves. */
    private static final int THIN = 32;

    private Products() {}

    private static boolean suitsBlas(int rows, int inner, int columns) {
        return Math.min(rows, Math.min(inner, columns)) >= THIN;
    }

    /** A multiple of the identity. */
    public static double[][] diagonal(int size, double value) {
        double[][] matrix = new double[size][size];
        for (int k = 0; k < size; k++) {
            matrix[k][k] = value;
        }
        return matrix;
    }

    /** A B. */
    public static double[][] times(double[][] a, double[][] b) {
        return suitsBlas(a.length, b.length, b[0].length) ? OpenBlas.times(a, b) : LoopProducts.times(a, b);
    }

    /** Adds A B to a matrix in place, for an A of few columns. */
    public static double[][] addTimes(double[][] sum, double[][] a, double[][] b) {
        return LoopProducts.addTimes(sum, a, b);
    }

    /** Aᵀ B. */
    public static double[][] transposeTimes(double[][] a, double[][] b) {
        return transposeTimes(a, b, false);
    }

    /** Aᵀ A, in half the time. */
    public static double[][] gram(double[][] a) {
        double[][] gram = transposeTimes(a, a, true);
        for (int i = 0; i < gram.length; i++) {
            for (int j = 0; j < i; j++) {
                gram[j][i] = gram[i][j];
            }
        }
        return gram;
    }

    private static double[][] transposeTimes(double[][] a, double[][] b, boolean lowerHalf) {
        if (suitsBlas(a[0].length, a.length, b[0].length)) {
            return OpenBlas.transposeTimes(a, b, lowerHalf);
        }
        // The narrower matrix is the one that is copied.
        return b[0].length < a[0].length
                ? Dense.transpose(LoopProducts.times(Dense.transpose(b), a))
                : LoopProducts.times(Dense.transpose(a), b);
    }
}
