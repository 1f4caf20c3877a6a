package org.mimax.theory;

import org.mimax.api.NetworkState;
import org.mimax.api.OrderParameters;
import org.mimax.api.Overlap;
import org.mimax.api.Phase;

/** One network's state, with everything that follows from its effective overlap. */
record State(Overlap overlap, OrderParameters orderParameters, Phase phase) implements NetworkState {
    /** arccos(qᵉ)/π. */
    static double gibbsError(Overlap overlap) {
        return overlap.arcsine().complement() / 2;
    }

    @Override
    public double error() {
        return gibbsError(overlap);
    }

    @Override
    public double bayesError() {
        double root = Math.sqrt(overlap.value());
        return gibbsError(Overlap.of(root, overlap.complement() / (1 + root)));
    }

    @Override
    public double effectiveOverlap() {
        return overlap.value();
    }

    @Override
    public double effectiveOverlapComplement() {
        return overlap.complement();
    }

    @Override
    public String toString() {
        return phase + ", error " + Text.six(error()) + " (Bayes " + Text.six(bayesError()) + "), effective overlap "
                + Text.six(overlap.value());
    }
}
