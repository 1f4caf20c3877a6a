package org.mimax.fit.validation;

import java.util.List;
import java.util.OptionalInt;

/**
 * What is to be fitted.
 *
 * @param classes the numbers to choose among
 * @param curved the kinds of boundary to choose among, the straight one first
 * @param refits nothing for the default, which stops early where they agree
 */
public record Request(List<Integer> classes, List<Boolean> curved, OptionalInt refits, long seed, boolean withCurve) {
    /** By default: so many refits, and if those have a lower mean Rand index than this, more. */
    static final int FIRST_REFITS = 3;

    static final double AGREED = 0.95;
    static final int MOST_REFITS = 6;

    boolean isOneFit() {
        return refits.equals(OptionalInt.of(0));
    }

    int candidates() {
        return classes.size() * curved.size();
    }

    /** The held-out fit is the first of them, and is made even if none is wanted. */
    int mostRefits() {
        return Math.max(1, refits.orElse(MOST_REFITS));
    }
}
