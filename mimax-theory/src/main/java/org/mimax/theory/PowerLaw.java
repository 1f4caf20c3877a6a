package org.mimax.theory;

import java.util.function.DoubleUnaryOperator;
import org.mimax.api.Asymptote;
import org.mimax.api.ScalingRegime;
import org.mimax.numerics.MaximumLine;

/**
 * An asymptote, read off the far end of the solved curve. There α is beyond 10³⁰ or so and every correction to the
 * leading term is below rounding, so no architecture needs a formula of its own.
 */
record PowerLaw(double limit, double coefficient, double exponent, ScalingRegime regime) implements Asymptote {
    /** The factor between the values of α that are compared. A long baseline keeps rounding out of the slopes. */
    private static final double BASELINE = 0x1p16;

    static PowerLaw of(Axis axis, DoubleUnaryOperator coordinateAt, MaximumLine line, ScalingRegime regime) {
        double far = Math.min(line.solvedUpTo(), Double.MAX_VALUE) / 2;
        double x = coordinateAt.applyAsDouble(far);
        if (Double.isInfinite(x) || axis.angleSlope(x) == 0) {
            return new PowerLaw(State.gibbsError(axis.effectiveOverlap(x)), 0, 0, regime);
        }
        double nearer = coordinateAt.applyAsDouble(far / BASELINE);
        double nearest = coordinateAt.applyAsDouble(far / BASELINE / BASELINE);
        double measured = decay(axis, nearer, x);
        if (!(Math.abs(decay(axis, nearest, nearer) / measured - 1) < 1e-8)) {
            throw new IllegalStateException("this network's error follows no pure power law at large alpha");
        }
        double simpleFraction = Math.rint(12 * measured) / 12;
        double exponent = Math.abs(measured - simpleFraction) < 1e-8 ? simpleFraction : measured;
        // The distance from a plateau is lost in rounding, but its rate of change, -d error/d ln alpha, is not.
        double rate = axis.angleSlope(x) / Math.PI * (x - nearer) / Math.log(BASELINE);
        double limit = State.gibbsError(axis.effectiveOverlap(Double.POSITIVE_INFINITY));
        return new PowerLaw(limit, rate * Math.pow(far, exponent) / exponent, exponent, regime);
    }

    private static double decay(Axis axis, double nearer, double farther) {
        return Math.log(axis.angleSlope(nearer) / axis.angleSlope(farther)) / Math.log(BASELINE);
    }

    @Override
    public String toString() {
        String power = Text.six(coefficient) + " / alpha" + (exponent == 1 ? "" : "^" + Text.brief(exponent));
        String law =
                coefficient == 0 ? "= " + Text.six(limit) : "~ " + (limit == 0 ? "" : Text.six(limit) + " + ") + power;
        return "error " + law + " at large alpha = " + regime.alphaMeaning();
    }
}
