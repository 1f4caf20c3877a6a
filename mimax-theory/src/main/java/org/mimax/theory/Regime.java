package org.mimax.theory;

import org.mimax.api.ScalingRegime;

/** What most regimes have in common. */
interface Regime extends ScalingRegime {
    @Override
    default boolean pairsDiverge() {
        return false;
    }

    @Override
    default ScalingRegime withRatio(double ratio) {
        throw new IllegalArgumentException(
                "the regime " + this + " has no ratio to vary; you probably meant perInput or perWeight");
    }

    /** The error for a network that this regime has no meaning for. */
    default IllegalArgumentException refusal(String reason, String meant) {
        return new IllegalArgumentException(
                "the regime " + this + " has no meaning here: " + reason + "; you probably meant " + meant);
    }
}
