package org.mimax.api;

import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;

/** The derivative of a smooth function of an overlap with respect to that overlap's logit. */
final class NumericalSlope {
    /** With the eighth-order rule, truncation and rounding both stay near 1e-13 at this step. */
    private static final double STEP = 1.0 / 32;

    private static final double[] WEIGHTS = {4.0 / 5, -1.0 / 5, 4.0 / 105, -1.0 / 280};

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
     * power of q or 1 − q, so the slope decays exponentially from the last place where it shows.
     */
    private static double continued(DoubleUnaryOperator f, double anchor, double x) {
        double slope = difference(f, anchor);
        double power = Math.log(difference(f, anchor - Math.signum(anchor)) / slope);
        double simpleFraction = Math.rint(12 * power) / 12;
        double rate = Math.abs(power - simpleFraction) < 1e-3 ? simpleFraction : power;
        return slope * Math.exp(-rate * Math.abs(x - anchor));
    }

    private static double difference(DoubleUnaryOperator f, double x) {
        double sum = 0;
        for (int k = WEIGHTS.length; k > 0; k--) {
            sum += WEIGHTS[k - 1] * (f.applyAsDouble(x + k * STEP) - f.applyAsDouble(x - k * STEP));
        }
        return sum / STEP;
    }
}
