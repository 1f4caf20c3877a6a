package org.mimax.data;

import dev.ludovic.netlib.blas.BLAS;
import dev.ludovic.netlib.blas.NativeBLAS;
import dev.ludovic.netlib.lapack.LAPACK;
import java.util.Arrays;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;

/** BLAS and LAPACK: the system's where it has them, and netlib's Java code where it has none. */
final class Netlib {
    /** netlib warns of every library that it does not find. A logger keeps its level only while it is held. */
    private static final Logger LOGGER = Logger.getLogger("dev.ludovic.netlib");

    static {
        LOGGER.setLevel(Level.SEVERE);
    }

    static final BLAS PRODUCTS = BLAS.getInstance();
    static final boolean IS_NATIVE = PRODUCTS instanceof NativeBLAS;
    static final LAPACK DECOMPOSITIONS = LAPACK.getInstance();

    static {
        // The Java code finds the machine's constants on first use, in a way that is not safe between threads.
        DECOMPOSITIONS.dlamch("E");
    }

    private Netlib() {}

    /** Rows one after the other, which Fortran reads as the transposed matrix. */
    static double[] flat(double[][] rows, int from, int to) {
        int width = rows[0].length;
        double[] flat = new double[Math.multiplyExact(to - from, width)];
        for (int i = from; i < to; i++) {
            System.arraycopy(rows[i], 0, flat, (i - from) * width, width);
        }
        return flat;
    }

    static double[][] rows(double[] flat, int count, int width) {
        return IntStream.range(0, count)
                .mapToObj(i -> Arrays.copyOfRange(flat, i * width, (i + 1) * width))
                .toArray(double[][]::new);
    }
}
