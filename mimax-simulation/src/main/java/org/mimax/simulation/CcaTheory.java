package org.mimax.simulation;

import org.mimax.api.View;
import org.mimax.api.internal.Range;
import org.mimax.simulation.learners.CcaCurve;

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

    private final CcaCurve curve;

    private CcaTheory(CcaCurve curve) {
        this.curve = curve;
    }

    /**
     * The theory for given sizes.
     *
     * @param inputs1 N₁, from 1 to 10⁹
     * @param inputs2 N₂, likewise
     * @param noise η, from 0 to 0.499
     * @return the theory
     */
    public static CcaTheory of(int inputs1, int inputs2, double noise) {
        return new CcaTheory(CcaCurve.of(inputs1, inputs2, noise));
    }

    /** {@return the number of pairs at which learning starts} */
    public double onset() {
        return curve.onset();
    }

    /**
     * The error of eq. (7).
     *
     * @param view which network
     * @param pairs P, from 0 to 10¹⁵⁰
     * @return the error; ½ up to the onset
     */
    public double error(View view, double pairs) {
        return curve.of(view).error(PAIRS.check(pairs));
    }

    /**
     * The inverse of {@link #error}.
     *
     * @param view which network
     * @param error from 10⁻⁶⁰ to ½
     * @return the least number of pairs with at most that error
     */
    public double pairsFor(View view, double error) {
        return Range.ERROR.check(error) == 0.5 ? 0 : curve.of(view).pairsFor(error);
    }

    @Override
    public String toString() {
        return "theory of CCA on " + (int) curve.own() + " and " + (int) curve.other() + " inputs, which learns from "
                + onset() + " pairs";
    }
}
