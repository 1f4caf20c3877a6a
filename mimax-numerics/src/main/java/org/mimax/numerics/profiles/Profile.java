package org.mimax.numerics.profiles;

import java.util.stream.IntStream;
import org.mimax.api.Overlap;
import org.mimax.api.internal.Dense;

/**
 * All that the gain sees of a network: the distribution of m, the students' mean output on a random input.
 *
 * <p>It is held as the moments Mₖ = ⟨m² Tₖ(2z − 1)⟩ of z = (1 − m²)^¼, in which every integrand of the theory is nearly
 * a polynomial, at any noise. M₀ is ρ = ⟨m²⟩, the correlation of a Gibbs student's output with the teacher's. The others
 * are ρ [Tₖ(−1) + (1 − ρ) Nₖ], and the <em>shape</em> N stays finite at both ends of ρ.
 */
public final class Profile {
    /** The moments give g and its slopes to 10⁻⁸. */
    static final int DEGREE = 24;

    /** Tₖ(−1): the moments of a network that is always sure. */
    static final double[] SURE = IntStream.rangeClosed(0, DEGREE)
            .mapToDouble(k -> k % 2 == 0 ? 1 : -1)
            .toArray();

    final Overlap correlation;
    final double[] shape;

    /** The first two derivatives of the moments in ρ, along the network's branch. */
    final double[] slope;

    final double[] bend;

    /** A state on no branch, which has a gain but no slopes. */
    Profile(Overlap correlation, double[] shape) {
        this(correlation, shape, new double[0], new double[0]);
    }

    Profile(Overlap correlation, double[] shape, double[] slope, double[] bend) {
        this.correlation = correlation;
        this.shape = shape;
        this.slope = slope;
        this.bend = bend;
    }

    /** ρ. */
    public Overlap correlation() {
        return correlation;
    }

    /** The same state, as it moves in a direction that is a {@link Tally#direction()}. */
    public Profile moving(double[] direction) {
        return new Profile(correlation, shape, direction, new double[DEGREE + 1]);
    }

    /** M/ρ. */
    double[] perCorrelation() {
        return sureAnd(correlation.complement(), shape);
    }

    /** The distance of M from the sure network's, over 1 − ρ. */
    double[] perShortfall() {
        return sureAnd(-correlation.value(), shape);
    }

    static double[] sureAnd(double factor, double[] vector) {
        double[] sum = SURE.clone();
        Dense.add(sum, factor, vector);
        return sum;
    }
}
