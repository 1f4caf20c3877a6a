package org.mimax.theory;

import org.mimax.api.Architecture;
import org.mimax.api.View;

/** A regime in which the first network is infinitely larger than the second, whose size is the unit. */
interface Limit extends Regime {
    @Override
    default double entropyWeight(View view) {
        return view == View.FIRST ? Double.POSITIVE_INFINITY : 1;
    }

    /** A known view has no size of its own, so it can be neither the larger nor the smaller. */
    default void refuseKnown(Architecture architecture, String meant) {
        if (Known.describes(architecture)) {
            throw refusal("a known view has no size", meant);
        }
    }
}
