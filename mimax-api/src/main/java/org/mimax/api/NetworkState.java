package org.mimax.api;

/** What one network has learnt at a point of a curve. Not for users to implement. */
public interface NetworkState {
    /** {@return the error of a Gibbs student, eq. (7); ε = arccos(qᵉ)/π for the paper's two even classes} */
    double error();

    /** {@return the error of the Bayes-optimal estimator, an extension of the paper; arccos(√qᵉ)/π for two even classes} */
    double bayesError();

    /**
     * Either error.
     *
     * @param estimator whose error
     * @return that error, at most that of guessing
     */
    default double error(Estimator estimator) {
        return switch (estimator) {
            case GIBBS -> error();
            case BAYES -> bayesError();
        };
    }

    /**
     * The share of the rarest class's members that are put into another class. Where one class is rare, always saying
     * no has a small error but misses them all.
     *
     * @param estimator whose misses
     * @return that share; the error itself where all classes are equally likely
     */
    default double missedShare(Estimator estimator) {
        return error(estimator);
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

    /** {@return the gain |w|/√N of a {@link Student} that minimises a loss, and NaN for any other} */
    default double gain() {
        return Double.NaN;
    }

    /** {@return the phase} */
    Phase phase();
}
