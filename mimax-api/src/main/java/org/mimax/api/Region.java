package org.mimax.api;

import java.util.Locale;

/** Whether learning can succeed, and whether message passing makes it. An extension of the paper. */
public enum Region {
    /** Nothing can be learnt; or, where learning has no onset, nothing but the weak state below the first jump. */
    IMPOSSIBLE,
    /** The best maximum is out of reach from an uninformed start, and no efficient method is known that finds it. */
    HARD,
    /** A learner that starts uninformed reaches the best maximum. */
    EASY;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
