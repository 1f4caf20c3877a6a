package org.mimax.data;

import java.util.Locale;

/** Refuses a size that cannot fit before anything is allocated for it, and names a heap in which it will. */
public final class Memory {
    /** The collector needs some room of its own. */
    private static final double USABLE = 0.9;

    /** Of the heap that -Xmx sets, the serial and the parallel collector keep a survivor space empty: at most a ninth. */
    private static final double BESIDE_SURVIVORS = 8.0 / 9;

    private static final double MEGABYTE = 1 << 20;

    /** What is held differs a little between two runs, and grows with the size of the collector's regions. */
    private static final double DRIFT = 8 * MEGABYTE;

    /** From so many megabytes on, a size is written in gigabytes. */
    private static final double LARGE = 10_240;

    private Memory() {}

    /** The bytes of a {@code double[rows][columns]}, with each row's header and reference, and the gaps that long rows leave. */
    public static double ofMatrix(double rows, double columns) {
        double row = 8 * columns + 24;
        double region = region(Math.max((double) Runtime.getRuntime().maxMemory(), 2 * rows * row));
        return rows * (row > region / 2 ? region * Math.ceil(row / region) : region / Math.floor(region / row));
    }

    /** G1 cuts a heap into at most 2,048 regions of 1 to 32 MB. An array of over half a region shares none with another. */
    private static double region(double heap) {
        double region = MEGABYTE;
        while (2048 * region < heap && region < 32 * MEGABYTE) {
            region *= 2;
        }
        return region;
    }

    public static double available() {
        return USABLE * Runtime.getRuntime().maxMemory() - held();
    }

    public static boolean has(double bytes) {
        if (bytes > available()) {
            System.gc(); // garbage counts as used until it is collected
        }
        return bytes <= available();
    }

    private static double held() {
        Runtime runtime = Runtime.getRuntime();
        return (double) runtime.totalMemory() - runtime.freeMemory();
    }

    /**
     * Refuses work that needs more bytes than are free. Ask once, for the peak of the whole work and before it starts: the
     * named heap covers nothing that is asked for later, and while another thread is in native code, garbage counts as held.
     */
    public static void require(double bytes, String purpose) {
        if (!has(bytes)) {
            double megabytes = (held() + DRIFT + bytes) / USABLE / BESIDE_SURVIVORS / MEGABYTE;
            boolean large = megabytes >= LARGE;
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "%1$s needs about %2$.0f %3$SB of memory in all, more than Java was given;"
                            + " choose a smaller size, or start Java with -Xmx%2$.0f%3$s",
                    purpose,
                    upToTwoDigits(large ? megabytes / 1024 : megabytes),
                    large ? "g" : "m"));
        }
    }

    private static double upToTwoDigits(double value) {
        double step = Math.pow(10, Math.floor(Math.log10(value)) - 1);
        return step * Math.ceil(value / step);
    }
}
