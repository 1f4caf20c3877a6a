package org.mimax.numerics.classes;

/** The integrand of g for any classes. */
public final class Divergence {
    /** Below this distance from 1 the closed form would lose more than two digits. */
    private static final double SERIES_BELOW = 0.03;

    private Divergence() {}

    /** D ln D − D + 1 at D = 1 + x. D has the mean 1, so this has the mean of D ln D, but it is never negative. */
    public static double of(double x) {
        if (Math.abs(x) < SERIES_BELOW) {
            double high = 1.0 / 30 - x * (1.0 / 42 - x * (1.0 / 56 - x * (1.0 / 72 - x / 90)));
            return x * x * (0.5 - x * (1.0 / 6 - x * (1.0 / 12 - x * (1.0 / 20 - x * high))));
        }
        double d = 1 + x;
        return d <= 0 ? 1 : d * Math.log(d) - (d - 1);
    }
}
