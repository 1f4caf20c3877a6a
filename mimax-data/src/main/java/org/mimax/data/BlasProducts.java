package org.mimax.data;

import org.mimax.api.internal.Interruption;

/** Matrix products by netlib's BLAS, a block of rows at a time, so that the flat copies stay small. */
final class BlasProducts {
    private static final int BLOCK = 512;

    private BlasProducts() {}

    static double[][] times(double[][] a, double[][] b) {
        int inner = b.length;
        int width = b[0].length;
        double[] right = Netlib.flat(b);
        double[] left = room(a.length, inner);
        double[] part = room(a.length, width);
        double[][] result = new double[a.length][];
        for (int from = 0; from < a.length; from += BLOCK) {
            Interruption.check();
            int count = Math.min(BLOCK, a.length - from);
            Netlib.flatten(a, from, count, left);
            Netlib.PRODUCTS.dgemm("N", "N", width, count, inner, 1, right, width, left, inner, 0, part, width);
            System.arraycopy(Netlib.rows(part, count, width), 0, result, from, count);
        }
        return result;
    }

    /** For the lower half alone, B must be A. */
    static double[][] transposeTimes(double[][] a, double[][] b, boolean lowerHalf) {
        int height = a[0].length;
        int width = b[0].length;
        double[] left = room(a.length, height);
        double[] right = room(a.length, lowerHalf ? 0 : width);
        double[] result = new double[Math.multiplyExact(height, width)];
        for (int from = 0; from < a.length; from += BLOCK) {
            Interruption.check();
            int count = Math.min(BLOCK, a.length - from);
            Netlib.flatten(a, from, count, left);
            if (lowerHalf) {
                Netlib.PRODUCTS.dsyrk("U", "N", height, count, 1, left, height, 1, result, height);
            } else {
                Netlib.flatten(b, from, count, right);
                Netlib.PRODUCTS.dgemm("N", "T", width, height, count, 1, right, width, left, height, 1, result, width);
            }
        }
        return Netlib.rows(result, height, width);
    }

    private static double[] room(int rows, int width) {
        return new double[Math.multiplyExact(Math.min(BLOCK, rows), width)];
    }
}
