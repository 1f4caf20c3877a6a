package org.mimax.api;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;

/** The derivative of a smooth function of an overlap with respect to that overlap's logit. */
final class NumericalSlope {
    /** With the tenth-order rule, truncation and rounding both stay below 1e-14 at this step. */
    private static final double STEP = 1.0 / 32;

    private static final double[] WEIGHTS = {5.0 / 6, -5.0 / 21, 5.0 / 84, -5.0 / 504, 1.0 / 1260};

    /** Below this relative slope a difference has fewer than ten good digits. */
    private static final double RESOLVED = 1e-5;

    /** A function that levels off like any power above 1/4 has done so by this logit. */
    private static final int LEVEL_BY = 64;

    private NumericalSlope() {}

    static double of(ToDoubleFunction<Overlap> function, Overlap at) {
        DoubleUnaryOperator f = logit -> function.applyAsDouble(Overlap.ofLogit(logit));
        double x = at.logit();
        double outward = Math.signum(x);
        int distance = (int) Math.ceil(Math.abs(x));
        if (!isResolved(f, outward * distance)) {
            for (int anchor = Math.min(distance - 1, LEVEL_BY); anchor > 1; anchor--) {
                if (isResolved(f, outward * anchor)) {
                    return continued(f, outward * anchor, x);
                }
            }
        }
        return difference(f, x);
    }

    private static boolean isResolved(DoubleUnaryOperator f, double x) {
        double here = f.applyAsDouble(x);
        return Math.abs(f.applyAsDouble(x + STEP) - here) >= RESOLVED * STEP * Math.abs(here);
    }

    /**
     * Where a function levels off at a value other than 0, rounding hides its slope. It approaches that value like a
     * power of q or 1 − q, so the slope decays exponentially from the last place where it shows. Aitken's
     * extrapolation separates that rate of decay from its leading correction.
     */
    private static double continued(DoubleUnaryOperator f, double anchor, double x) {
        double[] slopes = new double[4];
        Arrays.setAll(slopes, k -> difference(f, anchor - k * Math.signum(anchor)));
        double[] rates = new double[3];
        Arrays.setAll(rates, k -> Math.log(slopes[k + 1] / slopes[k]));
        double trend = fading(rates[0] - rates[1], rates[1] - rates[2]);
        double limit = rates[0] + (rates[0] - rates[1]) * trend / (1 - trend);
        double simpleFraction = Math.rint(12 * limit) / 12;
        double rate = Math.abs(limit - simpleFraction) < 5e-3 ? simpleFraction : limit;
        double fading = fading(rates[0] - rate, rates[1] - rate);
        double distance = Math.abs(x - anchor);
        double correction = (rates[0] - rate) * fading * (1 - Math.pow(fading, distance)) / (1 - fading);
        return slopes[0] * Math.exp(-rate * distance - correction);
    }

    /** The factor by which a correction shrinks in a step; 0 if what is left of it is rounding. */
    private static double fading(double outer, double inner) {
        return outer / inner > 0 && outer / inner < 0.9 ? outer / inner : 0;
    }

    private static double difference(DoubleUnaryOperator f, double x) {
        double sum = 0;
        for (int k = WEIGHTS.length; k > 0; k--) {
            sum += WEIGHTS[k - 1] * (f.applyAsDouble(x + k * STEP) - f.applyAsDouble(x - k * STEP));
        }
        return sum / STEP;
    }
}
