package org.mimax.data;

import java.util.Arrays;

/**
 * Products of two matrices, given as rows. Large ones go to the system's BLAS. Thin ones, and all where there is no
 * BLAS, are loops that the JIT vectorises: those run three times as fast as netlib's Java code. All can be interrupted.
 */
public final class Products {
    /** With a side shorter than this, copying for the BLAS costs more than it saves. */
    private static final int THIN = 64;

    /** The rows of the right factor that are used together: for the BLAS, and as many as stay in the cache. */
    private static final int BLAS_BLOCK = 1024;

    private static final int BLOCK = 48;

    private Products() {}

    private static boolean suitsBlas(int rows, int inner, int columns) {
        return Math.min(rows, Math.min(inner, columns)) >= THIN && Netlib.IS_NATIVE;
    }

    /** A B. */
    public static double[][] times(double[][] a, double[][] b) {
        int width = b[0].length;
        if (!suitsBlas(a.length, b.length, width)) {
            double[][] result = new double[a.length][width];
            accumulate(a, 0, b, result, false);
            return result;
        }
        double[] right = Netlib.flat(b, 0, b.length);
        double[][] result = new double[a.length][];
        for (int from = 0; from < a.length; from += BLAS_BLOCK) {
            Interruption.check();
            int count = Math.min(BLAS_BLOCK, a.length - from);
            double[] part = new double[count * width];
            Netlib.PRODUCTS.dgemm(
                    "N",
                    "N",
                    width,
                    count,
                    b.length,
                    1,
                    right,
                    width,
                    Netlib.flat(a, from, from + count),
                    b.length,
                    0,
                    part,
                    width);
            System.arraycopy(Netlib.rows(part, count, width), 0, result, from, count);
        }
        return result;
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
        int height = a[0].length;
        int width = b[0].length;
        if (!suitsBlas(height, a.length, width)) {
            double[][] result = new double[height][width];
            for (int from = 0; from < a.length; from += BLOCK) {
                accumulate(
                        Dense.transpose(Arrays.copyOfRange(a, from, Math.min(a.length, from + BLOCK))),
                        from,
                        b,
                        result,
                        lowerHalf);
            }
            return result;
        }
        double[] result = new double[Math.multiplyExact(height, width)];
        for (int from = 0; from < a.length; from += BLAS_BLOCK) {
            Interruption.check();
            int count = Math.min(BLAS_BLOCK, a.length - from);
            double[] left = Netlib.flat(a, from, from + count);
            if (lowerHalf) {
                Netlib.PRODUCTS.dsyrk("U", "N", height, count, 1, left, height, 1, result, height);
            } else {
                Netlib.PRODUCTS.dgemm(
                        "N",
                        "T",
                        width,
                        height,
                        count,
                        1,
                        Netlib.flat(b, from, from + count),
                        width,
                        left,
                        height,
                        1,
                        result,
                        width);
            }
        }
        return Netlib.rows(result, height, width);
    }

    /** Adds A times the rows of B from an offset on. */
    private static void accumulate(double[][] a, int offset, double[][] b, double[][] result, boolean lowerHalf) {
        int inner = a[0].length;
        int width = b[0].length;
        // Long rows leave room in the cache for few of their kind.
        int block = width > 2048 ? 3 : BLOCK;
        double[] spare = new double[a.length % 2 == 0 ? 0 : width];
        for (int from = 0; from < inner; from += block) {
            Interruption.check();
            int to = Math.min(inner, from + block);
            for (int i = 0; i < a.length; i += 2) {
                double[] upper = a[i];
                double[] lower = a[Math.min(i + 1, a.length - 1)];
                double[] second = i + 1 < a.length ? result[i + 1] : spare;
                int length = lowerHalf ? Math.min(width, i + 2) : width;
                int k = from;
                for (; k + 2 < to; k += 3) {
                    addThree(
                            result[i],
                            second,
                            b[offset + k],
                            b[offset + k + 1],
                            b[offset + k + 2],
                            upper,
                            lower,
                            k,
                            length);
                }
                for (; k < to; k++) {
                    Dense.add(result[i], upper[k], b[offset + k]);
                    Dense.add(second, lower[k], b[offset + k]);
                }
            }
        }
    }

    /** Three rows into two is the largest loop that the JIT still vectorises. */
    private static void addThree(
            double[] first,
            double[] second,
            double[] x,
            double[] y,
            double[] z,
            double[] upper,
            double[] lower,
            int k,
            int length) {
        double a = upper[k];
        double b = upper[k + 1];
        double c = upper[k + 2];
        double d = lower[k];
        double e = lower[k + 1];
        double f = lower[k + 2];
        if (a == 0 && b == 0 && c == 0 && d == 0 && e == 0 && f == 0) {
            return;
        }
        for (int j = 0; j < length; j++) {
            double xj = x[j];
            double yj = y[j];
            double zj = z[j];
            first[j] += a * xj + b * yj + c * zj;
            second[j] += d * xj + e * yj + f * zj;
        }
    }
}
