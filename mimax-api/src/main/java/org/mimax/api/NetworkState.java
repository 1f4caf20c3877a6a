package org.mimax.api;

/** What one network has learnt at a point of a curve. Not for users to implement. */
public interface NetworkState {
    /** {@return the error ε = arccos(qᵉ)/π of a Gibbs student, eq. (7)} */
    double error();

    /** {@return the error arccos(√qᵉ)/π of the Bayes-optimal vote, an extension of the paper} */
    double bayesError();

    /**
     * Either error.
     *
     * @param estimator whose error
     * @return that error, in [0, ½]
     */
    default double error(Estimator estimator) {
        return switch (estimator) {
            case GIBBS -> error();
            case BAYES -> bayesError();
        };
    }

    /** {@return the effective overlap qᵉ with the teacher} */
    double effectiveOverlap();

    /** {@return 1 − qᵉ, to full precision where qᵉ rounds to 1} */
    double effectiveOverlapComplement();

    /** {@return the order parameters, with their complements, and u in the geometric-mean regime} */
    OrderParameters orderParameters();

    /** {@return the order parameter q of eqs. (8) and (10)} */
    default double q() {
        return orderParameters().q().value();
    }

    /** {@return the order parameter p of eq. (10); 0 for a perceptron} */
    default double p() {
        return orderParameters().p();
    }

    /** {@return the phase} */
    Phase phase();
}
