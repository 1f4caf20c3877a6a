package org.mimax.theory.network;

import org.mimax.api.Prior;

/**
 * All that the theory needs of a prior. One weight is seen as y = √r w + z, with z standard normal, and q(r) is 1 less
 * the error of its posterior mean. The slope dq/dr = E Var(w | y)² is a mean of positive terms, and the overlap, its
 * complement and the entropy are all integrals of it. So nothing cancels, at any r.
 */
interface ScalarChannel {
    /** r² dq/dr. */
    double scaledSlope(double r);

    /** The overlap at r = 0: the square of the prior's mean. */
    double headStart();

    /** Roughly the r at which learning gets under way. */
    double scale();

    /** For discrete weights, the R in 1 − q ~ exp(−r/2R); otherwise ∞. */
    double decayLength();

    static ScalarChannel of(Prior prior) {
        return prior.isGaussian() ? new SpectrumChannel(prior.eigenvalues()) : new MixtureChannel(prior);
    }
}
