package org.mimax.numerics.committee;

import org.mimax.api.Overlap;
import org.mimax.numerics.profiles.Profile;

/** A committee's states along a branch. Their coordinate is an overlap. */
public interface States {
    /** ρ = ⟨m²⟩, the correlation of a Gibbs student's output with the teacher's. */
    Overlap correlation(Overlap coordinate);

    /** Its derivative in the logit of the coordinate. */
    double correlationSlope(Overlap coordinate);

    Profile profile(Overlap coordinate);

    double bayesError(Overlap coordinate);
}
