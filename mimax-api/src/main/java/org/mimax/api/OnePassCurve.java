package org.mimax.api;

/**
 * What the best learner knows that sees each pair once, as a function of the number of pairs α. Its points are no maxima,
 * so their potential and ⟨ln Z⟩ are NaN. Their errors are good to 10⁻⁸ relative. Immutable and safe to share between
 * threads; not for users to implement.
 */
public interface OnePassCurve {
    /**
     * The state after some pairs. The learner's own error is the Bayes error.
     *
     * @param alpha from 0 to 10³⁰
     * @return the point
     */
    CurvePoint at(double alpha);

    /**
     * The points at several α.
     *
     * @param alphas up to 10⁶ values, in any order
     * @return the points, in the same order
     */
    Sweep atEach(double... alphas);

    /**
     * How many pairs it takes to reach an error.
     *
     * @param view which network
     * @param error from 10⁻⁶⁰ to ½
     * @param estimator whose error
     * @return the least α with at most that error, which may lie beyond the range of {@link #at}
     */
    double alphaFor(View view, double error, Estimator estimator);

    /** {@return the regime, which says what α means} */
    ScalingRegime scaling();
}
