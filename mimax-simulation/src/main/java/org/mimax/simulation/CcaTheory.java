package org.mimax.simulation;

import org.mimax.api.Range;
import org.mimax.api.View;

/**
 * The closed form for the error of canonical correlation analysis on two large perceptron teachers. With r = (2λ/π)²,
 * λ = 1 − 2η and bᵢ = P/Nᵢ − 1, it learns once b₁b₂r² &gt; 1, and then
 *
 * <pre>
 * s = (1 − r) b₁ (b₂r + 1) / [(b₁r + 1)(b₁b₂r − 1)],   tan²(πε₁) = s/(1 − s) · (b₁ + 1)/b₁
 * </pre>
 */
public final class CcaTheory {
    private static final Range PAIRS = Range.of("pairs", 0, 1e150);

    private final int inputs1;
    private final int inputs2;
    private final double squaredCorrelation;

    private CcaTheory(int inputs1, int inputs2, double squaredCorrelation) {
        this.inputs1 = inputs1;
        this.inputs2 = inputs2;
        this.squaredCorrelation = squaredCorrelation;
    }

    /**
     * The theory for given sizes.
     *
     * @param inputs1 N₁, in {@link Range#INPUTS}
     * @param inputs2 N₂, likewise
     * @param noise η, in {@link Range#NOISE}
     * @return the theory
     */
    public static CcaTheory of(int inputs1, int inputs2, double noise) {
        double correlation = 2 * (1 - 2 * Range.NOISE.check(noise)) / Math.PI;
        return new CcaTheory(Range.INPUTS.check(inputs1), Range.INPUTS.check(inputs2), correlation * correlation);
    }

    /** {@return the number of pairs at which learning starts} */
    public double onset() {
        double root =
                Math.hypot((double) inputs1 - inputs2, 2 * Math.sqrt((double) inputs1 * inputs2) / squaredCorrelation);
        return ((double) inputs1 + inputs2 + root) / 2;
    }

    /**
     * The error of eq. (7).
     *
     * @param view which network
     * @param pairs P, from 0 to 10¹⁵⁰
     * @return the error; ½ up to the onset
     */
    public double error(View view, double pairs) {
        if (PAIRS.check(pairs) <= onset()) {
            return 0.5;
        }
        double r = squaredCorrelation;
        double own = pairs / inputs(view) - 1;
        double other = pairs / inputsOfPartner(view) - 1;
        // The formula above, with 1 - s factorised.
        double tangentSquared = (1 - r) * (other * r + 1) / Math.max(0, own * other * r * r - 1);
        return Math.atan(Math.sqrt(tangentSquared)) / Math.PI;
    }

    /**
     * The inverse of {@link #error}.
     *
     * @param view which network
     * @param error in {@link Range#ERROR}
     * @return the least number of pairs with at most that error
     */
    public double pairsFor(View view, double error) {
        if (Range.ERROR.check(error) == 0.5) {
            return 0;
        }
        double r = squaredCorrelation;
        double own = inputs(view);
        double other = inputsOfPartner(view);
        // The larger root of P² - 2 half P + constant = 0, which is the error's formula solved for P.
        double k = (1 - r) / Math.pow(r * Math.tan(Math.PI * error), 2);
        double half = (own + other + k * r * own) / 2;
        double constant = own * other * (1 - 1 / (r * r) - k * (1 - r));
        return half + Math.sqrt(half * half - constant);
    }

    private double inputs(View view) {
        return switch (view) {
            case FIRST -> inputs1;
            case SECOND -> inputs2;
        };
    }

    private double inputsOfPartner(View view) {
        return (double) inputs1 + inputs2 - inputs(view);
    }

    @Override
    public String toString() {
        return "theory of CCA on " + inputs1 + " and " + inputs2 + " inputs, which learns from " + onset() + " pairs";
    }
}
