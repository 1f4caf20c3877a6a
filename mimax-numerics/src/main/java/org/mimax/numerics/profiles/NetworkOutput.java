package org.mimax.numerics.profiles;

import org.jspecify.annotations.Nullable;

/** A network's state as the gain sees it. */
public interface NetworkOutput {
    /** A view that is never wrong. */
    NetworkOutput SURE = new Gaussian(1, 0);

    /** The sign of a Gaussian field. */
    record Gaussian(double overlap, double complement) implements NetworkOutput {
        @Override
        public @Nullable Profile profile() {
            return null;
        }
    }

    /** The effective overlap qᵉ. */
    double overlap();

    /** 1 − qᵉ. */
    double complement();

    /** Null for the sign of a Gaussian field, of which qᵉ says everything. */
    @Nullable
    Profile profile();
}
