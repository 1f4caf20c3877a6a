package org.mimax.numerics.profiles;

import java.util.List;
import org.mimax.api.Overlap;
import org.mimax.api.internal.Dense;
import org.mimax.numerics.functions.Chebyshev;
import org.mimax.numerics.functions.ChebyshevVector;

/** The profiles along a branch, as polynomials in a coordinate y. They do not depend on the noise or the partner. */
public final class ProfileTable {
    /** At an end of a branch, where a shape is 0/0, this stands for the vanishing ρ or 1 − ρ. */
    public static final double NEAR_END = 1e-12;

    /** The sums at one node, and the ρ that they belong to. */
    public record Entry(Tally tally, Overlap correlation) {}

    private final ChebyshevVector shapes;

    /** The variance of |m|, over ρ (1 − ρ). Unlike its mean, this is smooth at both ends. */
    private final Chebyshev scatter;

    /** Takes an entry for each of the {@link Chebyshev#nodes} on [0, side]. */
    public ProfileTable(List<Entry> entries, double side) {
        shapes = new ChebyshevVector(
                entries.stream()
                        .map(entry -> entry.tally().profile(entry.correlation()).shape)
                        .toArray(double[][]::new),
                side);
        scatter = Chebyshev.through(
                entries.stream().mapToDouble(ProfileTable::scatter).toArray(), 0, side);
    }

    private static double scatter(Entry entry) {
        double rho = entry.correlation().value();
        double advantage = entry.tally().advantage();
        return 1
                - advantage * (2 * rho + advantage) / (rho * entry.correlation().complement());
    }

    /** The profile at y, given ρ and its first two derivatives in y. */
    public Profile at(double y, Overlap correlation, double rise, double bend) {
        double[][] shape = shapes.jet(y);
        double product = correlation.value() * correlation.complement();
        double tilt = correlation.complement() - correlation.value();
        double[] slopes = Profile.sureAnd(tilt, shape[0]);
        Dense.add(slopes, product / rise, shape[1]);
        double[] bends = Dense.scaled(shape[0], -2);
        Dense.add(bends, (2 * tilt - product * bend / (rise * rise)) / rise, shape[1]);
        Dense.add(bends, product / (rise * rise), shape[2]);
        return new Profile(correlation, shape[0], slopes, bends);
    }

    /** (1 − ⟨|m|⟩)/2. */
    public double bayesError(double y, Overlap correlation) {
        double share = scatter.at(y);
        double size = Math.sqrt(correlation.value() * (1 - correlation.complement() * share));
        return correlation.complement() * (1 + correlation.value() * share) / (2 + 2 * size);
    }
}
