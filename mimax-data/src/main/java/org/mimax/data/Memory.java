package org.mimax.data;

import java.util.Locale;

/** Refuses a size that cannot fit before anything is allocated for it. */
public final class Memory {
    /** The collector needs some room of its own. */
    private static final double USABLE = 0.9;

    private Memory() {}

    /** The bytes of a {@code double[rows][columns]}, with the header and the reference of each row. */
    public static double ofMatrix(double rows, double columns) {
        return rows * (8 * columns + 24);
    }

    public static double available() {
        Runtime runtime = Runtime.getRuntime();
        return USABLE * runtime.maxMemory() - (runtime.totalMemory() - runtime.freeMemory());
    }

    public static void require(double bytes, String purpose) {
        if (bytes > available()) {
            System.gc(); // garbage counts as used until it is collected
        }
        double available = Math.max(0, available());
        if (bytes > available) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "%s needs about %s of memory, but only %s is free; choose a smaller size, or raise Java's -Xmx",
                    purpose,
                    amount(bytes),
                    amount(available)));
        }
    }

    private static String amount(double bytes) {
        return bytes < 1e9
                ? String.format(Locale.ROOT, "%.0f MB", bytes / 1e6)
                : String.format(Locale.ROOT, "%.1f GB", bytes / 1e9);
    }
}
