package org.mimax.data;

import dev.ludovic.netlib.blas.BLAS;
import dev.ludovic.netlib.blas.NativeBLAS;
import dev.ludovic.netlib.lapack.LAPACK;
import java.util.Arrays;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.mimax.api.internal.Interruption;

/** BLAS and LAPACK: the system's where it has them, and netlib's Java code where it has none. */
final class Netlib {
    /** netlib logs which library it takes. A logger keeps its level only while it is held. */
    private static final Logger LOGGER = Logger.getLogger("dev.ludovic.netlib");

    static {
        LOGGER.setLevel(Level.SEVERE);
        SystemBlas.forbidIfAbsent("blas");
        SystemBlas.forbidIfAbsent("lapack");
    }

    static final BLAS PRODUCTS = BLAS.getInstance();
    static final boolean IS_NATIVE = PRODUCTS instanceof NativeBLAS;
    static final LAPACK DECOMPOSITIONS = LAPACK.getInstance();

    static {
        // The Java code finds the machine's constants on first use, in a way that is not safe between threads.
        DECOMPOSITIONS.dlamch("E");
    }

    /** From this size on LAPACK takes long enough that an interrupt should not have to wait for it. */
    private static final int SLOW = 600;

    private Netlib() {}

    /** Runs the decomposition of a matrix of some size. */
    static <T> T interruptibly(int size, Supplier<T> decomposition) {
        if (size < SLOW) {
            return decomposition.get();
        }
        FutureTask<T> task = new FutureTask<>(decomposition::get);
        Thread worker = new Thread(task, "mimax-lapack");
        worker.setDaemon(true);
        worker.start();
        return Interruption.await(task::get);
    }

    /** Rows one after the other, which Fortran reads as the transposed matrix. */
    static double[] flat(double[][] rows) {
        double[] flat = new double[Math.multiplyExact(rows.length, rows[0].length)];
        flatten(rows, 0, rows.length, flat);
        return flat;
    }

    static void flatten(double[][] rows, int from, int count, double[] into) {
        int width = rows[0].length;
        for (int i = 0; i < count; i++) {
            System.arraycopy(rows[from + i], 0, into, i * width, width);
        }
    }

    static double[][] rows(double[] flat, int count, int width) {
        return IntStream.range(0, count)
                .mapToObj(i -> Arrays.copyOfRange(flat, i * width, (i + 1) * width))
                .toArray(double[][]::new);
    }
}
