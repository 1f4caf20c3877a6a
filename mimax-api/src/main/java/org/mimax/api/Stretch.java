package org.mimax.api;

/** An interval of α that lies in one {@link Region}. Not for users to implement. */
public interface Stretch {
    /** {@return the region} */
    Region region();

    /** {@return the α at which it begins; for a hard stretch, learning is possible from here} */
    double from();

    /** {@return the α at which it ends, which may be ∞; for a hard stretch, message passing works from here} */
    double to();
}
