package org.mimax.api;

import java.util.Locale;

/**
 * Whether learning can succeed, and whether message passing makes it. An extension of the paper. In a text or a figure,
 * call a stretch by its {@link Stretch#name()}, which tells a weak state from one that has learnt nothing.
 */
public enum Region {
    /** Learning has not set in: nothing can be learnt, or the best state is {@linkplain Stretch#isWeak() weak}. */
    IMPOSSIBLE,
    /** The best maximum is out of reach from an uninformed start, and no efficient method is known that finds it. */
    HARD,
    /** A learner that starts uninformed reaches the best maximum, which may be a poor one, such as a plateau. */
    EASY;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
