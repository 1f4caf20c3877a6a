package org.mimax.fit.validation;

import java.util.List;
import java.util.OptionalInt;
import org.mimax.fit.transform.Pipeline;

/**
 * What is to be fitted.
 *
 * @param classes the numbers to choose among
 * @param isOpen whether the user gave no number, so that only the promising ones are tried
 * @param kinds the views with each kind of boundary to choose among, the straight one first
 * @param refits nothing for the default, which stops early where they agree
 */
public record Request(
        List<Integer> classes,
        boolean isOpen,
        List<List<Pipeline>> kinds,
        OptionalInt refits,
        long seed,
        boolean withCurve) {
    /** By default: so many refits, and if those have a lower mean Rand index than this, more. */
    static final int FIRST_REFITS = 3;

    static final double AGREED = 0.95;
    static final int MOST_REFITS = 6;

    /** Refits with a lower index than this have no classes in common that further ones could settle. */
    static final double UNRELATED = 0.1;

    boolean isOneFit() {
        return refits.equals(OptionalInt.of(0));
    }

    /** Those that are made before it is known whether they agree. */
    int firstRefits() {
        return refits.isPresent() ? mostRefits() : FIRST_REFITS;
    }

    /** One is made even if none is wanted, for the held-out information, and a choice of the number of classes needs several. */
    int mostRefits() {
        return !isOneFit() ? refits.orElse(MOST_REFITS) : classes.size() > 1 ? FIRST_REFITS : 1;
    }
}
