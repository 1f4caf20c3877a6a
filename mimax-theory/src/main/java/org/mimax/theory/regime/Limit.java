package org.mimax.theory.regime;

import org.mimax.api.Architecture;
import org.mimax.api.View;
import org.mimax.theory.network.TrueLabels;

/** A regime in which the first network is infinitely larger than the second, whose size is the unit. */
interface Limit extends Regime {
    @Override
    default double entropyWeight(View view) {
        return view == View.FIRST ? Double.POSITIVE_INFINITY : 1;
    }

    /** A known view has no size of its own, so it can be neither the larger nor the smaller. */
    default void refuseKnown(Architecture architecture, String meant) {
        if (TrueLabels.describes(architecture)) {
            throw refusal("a known view has no size", meant);
        }
    }

    @Override
    default void checkComparable(String whatNeeds) {
        throw refusal(whatNeeds + " two networks of comparable size", "perInput, perWeight or inPairs");
    }
}
