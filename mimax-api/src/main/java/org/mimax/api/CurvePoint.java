package org.mimax.api;

/** The state of both networks at one α. Not for users to implement. */
public interface CurvePoint {
    /** {@return the number of pairs, in the regime's unit} */
    double alpha();

    /**
     * One network's state.
     *
     * @param view which network
     * @return its state
     */
    NetworkState network(View view);

    /** {@return the state of the first network} */
    default NetworkState first() {
        return network(View.FIRST);
    }

    /** {@return the state of the second network} */
    default NetworkState second() {
        return network(View.SECOND);
    }

    /** {@return the mutual information, eq. (1), of two Gibbs students' outputs on new pairs, in nats} */
    double mutualInformation();

    /** {@return the free entropy: the right side of eq. (8) or (11) in the regime's unit, which is 0 while nothing is learnt} */
    double potential();

    /**
     * The average of ln Z, eq. (3), in the regime's unit. For the paper's task it is the potential less α ln(2(1 − η)), the constant by which
     * eqs. (8) and (11) are off, computed without that subtraction.
     *
     * @return ⟨ln Z⟩; in the geometric-mean regime −∞ for every α &gt; 0
     */
    double logZ();

    /** {@return g = G + ln 2 of eq. (9), which is the slope of the potential in α} */
    double potentialSlope();

    /**
     * The replicon, which is the margin of de Almeida and Thouless's test of replica symmetry. It is 1 at most, and negative where
     * the symmetry fails.
     *
     * @return that of a {@link Student} other than the matched one, for which it is NaN; −∞ where a small change of a pair makes the student jump
     */
    default double replicon() {
        return Double.NaN;
    }

    /** {@return whether replica symmetry holds, as it always does for the matched student, and two equal networks with a ridge keep equal gains} */
    default boolean isStable() {
        return true;
    }

    /** {@return the mean loss of a training pair, or for a Gibbs student the share that it disagrees on; NaN for the matched student} */
    default double trainingLoss() {
        return Double.NaN;
    }
}
