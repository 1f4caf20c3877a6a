package org.mimax.api;

/** An interval of α that lies in one {@link Region}. Not for users to implement. */
public interface Stretch {
    /** {@return the region} */
    Region region();

    /**
     * Whether something has been learnt here, though learning has not set in. A few labels, or a prior's small mean, give
     * an effective overlap q₀ from the start, which blurs the onset. The best state is weak until an overlap exceeds √q₀ or
     * 0.02, whichever is less. As q₀ goes to 0, that tends to the α below which nothing can be learnt, so a weak stretch
     * has the region {@link Region#IMPOSSIBLE}, and the regions are continuous.
     *
     * @return true for a weak state
     */
    default boolean isWeak() {
        return false;
    }

    /** {@return what to call it: "impossible" only where nothing is learnt, and otherwise "weak", "hard" or "easy"} */
    default String name() {
        return isWeak() ? "weak" : region().toString();
    }

    /** {@return the α at which it begins; for a hard stretch, learning is possible from here} */
    double from();

    /** {@return the α at which it ends, which may be ∞; for a hard stretch, message passing works from here} */
    double to();
}
