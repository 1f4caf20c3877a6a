package org.mimax.numerics.profiles;

import java.util.Arrays;
import org.apache.commons.numbers.gamma.Erf;
import org.mimax.api.Overlap;
import org.mimax.numerics.functions.Chebyshev;
import org.mimax.numerics.functions.Normal;

/** The profile of a network whose output is the sign of a Gaussian field: m = erf(t/√2), as in eq. (9). */
public final class GaussianProfiles {
    private static final int DEGREE = 20;

    /** The trapezoid rule runs over this many widths of the field or of m, whichever is narrower. */
    private static final double REACH = 9;

    private static final int NODES = 90;

    /** Along ρ itself. */
    private static final ProfileTable TABLE = new ProfileTable(
            Arrays.stream(Chebyshev.nodes(0, 1, DEGREE))
                    .mapToObj(GaussianProfiles::entry)
                    .toList(),
            1);

    private GaussianProfiles() {}

    /** An output's own profile, or else the Gaussian one at its effective overlap. */
    static Profile of(NetworkOutput output) {
        Profile own = output.profile();
        if (own != null) {
            return own;
        }
        Overlap correlation = Overlap.of(output.overlap(), output.complement()).arcsine();
        return TABLE.at(correlation.value(), correlation, 1, 0);
    }

    /** The effective overlap sin(πρ/2), at which a Gaussian field has a given ρ. */
    public static Overlap overlapFor(Overlap correlation) {
        double half = Math.sin(Math.PI / 4 * correlation.complement());
        return Overlap.of(Math.sin(Math.PI / 2 * correlation.value()), 2 * half * half);
    }

    private static ProfileTable.Entry entry(double rho) {
        Overlap correlation =
                Overlap.of(Math.max(rho, ProfileTable.NEAR_END / 2), Math.max(1 - rho, ProfileTable.NEAR_END / 2));
        Overlap q = overlapFor(correlation);
        double deviation = Math.sqrt(q.value() / q.complement());
        double step = REACH / NODES * Math.sqrt(q.value());
        Tally tally = new Tally();
        for (int i = 1; i <= NODES; i++) {
            double t = i * step;
            tally.add(
                    2 * step * Normal.density(t / deviation) / deviation,
                    Erf.value(t / Math.sqrt(2)),
                    2 * Normal.above(t));
        }
        return new ProfileTable.Entry(tally, correlation);
    }
}
