package org.mimax.theory.student;

import java.util.List;

/**
 * Both views' fields at one α, and what follows from them.
 *
 * @param smoothReplicon the replicon, but for the delta function that a fold adds
 * @param fold as in {@link Fold}; 0 for a Gibbs student
 * @param balance positive unless two equal views with a ridge would rather have unequal gains
 * @param logWeight ⟨ln D⟩
 * @param doubt the largest residual under the finest rule that was tried
 */
record State(
        double alpha,
        List<Field> fields,
        double smoothReplicon,
        double fold,
        double balance,
        double loss,
        double logWeight,
        double doubt) {
    static final double ACCURACY = 1e-7;

    /** A margin that is 0 in theory, as for a quadratic loss below its onset, comes out this close to it. */
    static final double MARGINAL = 1e-7;

    /** What is known at an α below the last one that was solved: a fold or a marginal state persists, and so does R = 0. */
    State continuedTo(double lower) {
        Field unknown = new Field(fields.get(0).tau() == 0 ? 0 : Double.NaN, Double.NaN, Double.NaN);
        double replicon = fields.get(0).tau() == 0 && Math.abs(smoothReplicon) < 1e3 * MARGINAL ? 0 : Double.NaN;
        return new State(lower, List.of(unknown, unknown), replicon, fold, balance, Double.NaN, Double.NaN, 0);
    }

    State withDoubt(double other) {
        return new State(alpha, fields, smoothReplicon, fold, balance, loss, logWeight, other);
    }

    State withBalance(double other) {
        return new State(alpha, fields, smoothReplicon, fold, other, loss, logWeight, doubt);
    }

    State check(double accuracy) {
        if (doubt <= accuracy) {
            return this;
        }
        throw new IllegalStateException(
                "the student's equations did not converge at alpha = " + alpha + "; a loss of your own must be smooth");
    }

    /** It is continuous, and positive where replica symmetry is stable. */
    double margin() {
        return Math.min(balance, Math.min(smoothReplicon, 1 - fold));
    }

    boolean isStable() {
        return margin() > -MARGINAL;
    }

    boolean isFolded() {
        return fold > 1 + MARGINAL;
    }

    double replicon() {
        if (!isFolded() && !(doubt < Solutions.UNSTABLE_ACCURACY)) {
            return Double.NaN;
        }
        return isFolded() ? Double.NEGATIVE_INFINITY : Math.abs(smoothReplicon) < MARGINAL ? 0 : smoothReplicon;
    }
}
