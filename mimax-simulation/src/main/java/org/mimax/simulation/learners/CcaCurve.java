package org.mimax.simulation.learners;

import org.mimax.api.View;
import org.mimax.api.internal.Range;

/** The closed form of CCA's error for one network of so many inputs, beside a partner of so many; r = (2λ/π)². */
public record CcaCurve(double own, double other, double r) {
    public static CcaCurve of(int own, int other, double noise) {
        double correlation = 2 * (1 - 2 * Range.NOISE.check(noise)) / Math.PI;
        return new CcaCurve(Range.INPUTS.check(own), Range.INPUTS.check(other), correlation * correlation);
    }

    /** From the first network's curve to either's. */
    public CcaCurve of(View view) {
        return view == View.FIRST ? this : new CcaCurve(/* own= */ other, /* other= */ own, r);
    }

    public double onset() {
        return (own + other + Math.hypot(own - other, 2 * Math.sqrt(own * other) / r)) / 2;
    }

    public double error(double pairs) {
        double b1 = pairs / own - 1;
        double b2 = pairs / other - 1;
        // The public class's formula, with 1 - s factorised.
        double tangentSquared = (1 - r) * (b2 * r + 1) / Math.max(0, b1 * b2 * r * r - 1);
        return pairs <= onset() ? 0.5 : Math.atan(Math.sqrt(tangentSquared)) / Math.PI;
    }

    public double pairsFor(double error) {
        // The larger root of P² - 2 half P + constant = 0, which is the error's formula solved for P.
        double k = (1 - r) / Math.pow(r * Math.tan(Math.PI * error), 2);
        double half = (own + other + k * r * own) / 2;
        double constant = own * other * (1 - 1 / (r * r) - k * (1 - r));
        return half + Math.sqrt(half * half - constant);
    }
}
