package org.mimax.api.internal;

import java.util.function.IntToDoubleFunction;

/** Values between two ends, with both ends exact. */
public final class Spacing {
    private Spacing() {}

    public static void checkEnds(Range accepted, double from, double to) {
        accepted.check(from);
        accepted.check(to);
        if (from > to) {
            throw new IllegalArgumentException("from must not exceed to, but they were " + from + " and " + to);
        }
    }

    public static void checkWidth(Range accepted, double from, double to) {
        checkEnds(accepted, from, to);
        if (from == to) {
            throw new IllegalArgumentException("from must be below to, but both were " + from);
        }
    }

    /** Multiplying before dividing makes round ends give round values: 0.07, not 0.07000000000000001. */
    public static double[] even(double from, double to, int count) {
        return between(from, to, count, i -> (from * (count - 1 - i) + to * i) / (count - 1));
    }

    /** In base ten, so that whole decades come out exact. */
    public static double[] logarithmic(double from, double to, int count) {
        double[] exponents = even(Math.log10(from), Math.log10(to), count);
        return between(from, to, count, i -> Math.pow(10, exponents[i]));
    }

    private static double[] between(double from, double to, int count, IntToDoubleFunction inner) {
        double[] values = new double[count];
        values[0] = from;
        for (int i = 1; i < count; i++) {
            values[i] = i == count - 1 ? to : Math.max(values[i - 1], Math.min(to, inner.applyAsDouble(i)));
        }
        return values;
    }
}
