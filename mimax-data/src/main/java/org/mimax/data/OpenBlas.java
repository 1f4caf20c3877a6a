package org.mimax.data;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.concurrent.FutureTask;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.bytedeco.openblas.global.openblas;
import org.mimax.api.internal.Interruption;

/**
 * Every call of OpenBLAS. It runs on the caller's thread alone, so that its sums have one order on any number of cores. A flat
 * matrix has its rows one after the other, which LAPACK reads as the transposed matrix.
 */
public final class OpenBlas {
    /** Products take so many rows at a time, so that the flat copies stay small. */
    private static final int BLOCK = 512;

    /** From this size on LAPACK takes long enough that an interrupt should not have to wait for it. */
    private static final int SLOW = 600;

    private static final int BY_ROW = 101;
    private static final int BY_COLUMN = 102;
    private static final int PLAIN = 111;
    private static final int TRANSPOSED = 112;
    private static final int LOWER = 122;

    private static final FutureTask<Double> LOADING = new FutureTask<>(() -> {
        openblas.blas_set_num_threads(1);
        return openblas.LAPACKE_dlamch((byte) 'E');
    });

    private OpenBlas() {}

    /** Loading takes a quarter of a second, which can pass while files are read. */
    public static void loadEarly() {
        if (!LOADING.isDone()) {
            inBackground(LOADING);
        }
    }

    private static void inBackground(Runnable task) {
        Thread worker = new Thread(task, "mimax-openblas");
        worker.setDaemon(true);
        worker.start();
    }

    private static void load() {
        LOADING.run();
        try {
            Interruption.await(LOADING::get);
        } catch (LinkageError e) {
            throw new IllegalStateException(
                    "OpenBLAS could not be loaded (" + e.getMessage()
                            + "). It needs Linux with glibc, macOS or Windows, and a folder that it can write to. Name one with the Java option"
                            + " -Dorg.bytedeco.javacpp.cachedir=FOLDER, which the command takes from JAVA_OPTS",
                    e);
        }
    }

    static double[][] times(double[][] a, double[][] b) {
        load();
        int inner = b.length;
        int width = b[0].length;
        double[] right = flat(b);
        double[][] result = new double[a.length][];
        for (int from = 0; from < a.length; from += BLOCK) {
            Interruption.check();
            int count = Math.min(BLOCK, a.length - from);
            double[] part = new double[count * width];
            openblas.cblas_dgemm(
                    BY_ROW, PLAIN, PLAIN, count, width, inner, 1, block(a, from), inner, right, width, 0, part, width);
            System.arraycopy(rows(part, width), 0, result, from, count);
        }
        return result;
    }

    /** Stores or adds A B, or A Bᵀ, in single precision. A has so many rows and inner columns, and the result so many columns. */
    static void times(
            FloatBuffer a,
            FloatBuffer b,
            boolean transposed,
            FloatBuffer result,
            boolean adding,
            int rows,
            int inner,
            int width) {
        load();
        openblas.cblas_sgemm(
                BY_ROW,
                PLAIN,
                transposed ? TRANSPOSED : PLAIN,
                rows,
                width,
                inner,
                1,
                a,
                inner,
                b,
                transposed ? inner : width,
                adding ? 1 : 0,
                result,
                width);
    }

    /** For the lower half alone, B must be A. */
    static double[][] transposeTimes(double[][] a, double[][] b, boolean lowerHalf) {
        load();
        int height = a[0].length;
        int width = b[0].length;
        double[] sum = new double[Math.multiplyExact(height, width)];
        for (int from = 0; from < a.length; from += BLOCK) {
            Interruption.check();
            int count = Math.min(BLOCK, a.length - from);
            if (lowerHalf) {
                openblas.cblas_dsyrk(
                        BY_ROW, LOWER, TRANSPOSED, height, count, 1, block(a, from), height, 1, sum, height);
            } else {
                openblas.cblas_dgemm(
                        BY_ROW,
                        TRANSPOSED,
                        PLAIN,
                        height,
                        width,
                        count,
                        1,
                        block(a, from),
                        height,
                        block(b, from),
                        width,
                        1,
                        sum,
                        width);
            }
        }
        return rows(sum, width);
    }

    /** Replaces a flat symmetric matrix by its eigenvectors, with the eigenvalues rising. Returns whether that worked. */
    static boolean eigenvectors(double[] matrix, double[] values) {
        int n = values.length;
        return succeeds(n, () -> openblas.LAPACKE_dsyevd(BY_COLUMN, (byte) 'V', (byte) 'L', n, matrix, n, values));
    }

    /** Replaces a right-hand side by the solution. Returns whether the matrix was positive definite. */
    static boolean solve(double[] matrix, double[] right) {
        int n = right.length;
        return succeeds(n, () -> openblas.LAPACKE_dposv(BY_COLUMN, (byte) 'L', n, 1, matrix, n, right, n));
    }

    /** Replaces the lower half of L Lᵀ by that of L⁻¹. Returns whether the matrix was positive definite. */
    static boolean invertFactor(double[] matrix, int n) {
        return succeeds(n, () -> openblas.LAPACKE_dpotrf(BY_COLUMN, (byte) 'U', n, matrix, n))
                && succeeds(n, () -> openblas.LAPACKE_dtrtri(BY_COLUMN, (byte) 'U', (byte) 'N', n, matrix, n));
    }

    private static boolean succeeds(int size, IntSupplier status) {
        load();
        if (size < SLOW) {
            return status.getAsInt() == 0;
        }
        FutureTask<Integer> task = new FutureTask<>(status::getAsInt);
        inBackground(task);
        return Interruption.await(task::get) == 0;
    }

    private static double[] block(double[][] rows, int from) {
        return flat(Arrays.copyOfRange(rows, from, Math.min(rows.length, from + BLOCK)));
    }

    static double[] flat(double[][] rows) {
        int width = rows[0].length;
        double[] flat = new double[Math.multiplyExact(rows.length, width)];
        for (int i = 0; i < rows.length; i++) {
            System.arraycopy(rows[i], 0, flat, i * width, width);
        }
        return flat;
    }

    static double[][] rows(double[] flat, int width) {
        return IntStream.range(0, flat.length / width)
                .mapToObj(i -> Arrays.copyOfRange(flat, i * width, (i + 1) * width))
                .toArray(double[][]::new);
    }
}
