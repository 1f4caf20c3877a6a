package org.mimax.numerics.committee;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.mimax.api.Overlap;
import org.mimax.numerics.functions.Chebyshev;
import org.mimax.numerics.functions.ChebyshevVector;
import org.mimax.numerics.functions.Normal;
import org.mimax.numerics.profiles.Profile;
import org.mimax.numerics.profiles.ProfileTable;
import org.mimax.numerics.profiles.Tally;

/**
 * A committee whose units are all alike, along r = p. Its mean fields are all one number s, of variance r/K, so every
 * integral has one dimension.
 */
public final class SymmetricStates implements States {
    /** The kink of the median's density leaves a term in (1 − r)^(3/2), which takes this many. */
    private static final int DEGREE = 40;

    /** The trapezoid rule in s has this many nodes, over so many of its deviations. */
    private static final int NODES = 64;

    private static final double REACH = 8;

    /** Below this chance of the other answer a vote is sure, to the rounding of {@link MedianOffset}. */
    private static final double SURE = 1e-12;

    /** At r = 0 the vote comes from a subtraction, so the table starts here. At r = 1 some blur must be left. */
    private static final double MARGIN = 1e-10;

    private record Sums(double r, Tally state, Tally specialising) {}

    private final ProfileTable table;

    /** ρ/r, and its first two derivatives. */
    private final Chebyshev ratio;

    private final Chebyshev ratioSlope;
    private final Chebyshev ratioBend;

    /** ⟨h²⟩/r, and the direction in which the profile moves. */
    private final Chebyshev response;

    private final ChebyshevVector direction;

    public SymmetricStates(int units) {
        MedianOffset offset = new MedianOffset(units);
        List<Sums> sums = Arrays.stream(Chebyshev.nodes(0, 1, DEGREE))
                .parallel()
                .mapToObj(r -> sums(units, offset, Math.max(MARGIN, Math.min(1 - MARGIN, r))))
                .toList();
        table = new ProfileTable(
                sums.stream()
                        .map(at -> new ProfileTable.Entry(
                                at.state(), Overlap.of(at.state().square())))
                        .toList(),
                1);
        ratio = perOverlap(sums, Sums::state);
        ratioSlope = ratio.derivative();
        ratioBend = ratioSlope.derivative();
        response = perOverlap(sums, Sums::specialising);
        direction = new ChebyshevVector(
                sums.stream().map(at -> at.specialising().direction()).toArray(double[][]::new), 1);
    }

    private static Chebyshev perOverlap(List<Sums> sums, Function<Sums, Tally> which) {
        return Chebyshev.through(
                sums.stream()
                        .mapToDouble(at -> which.apply(at).square() / at.r())
                        .toArray(),
                0,
                1);
    }

    private static Sums sums(int units, MedianOffset offset, double r) {
        double deviation = Math.sqrt(r / units);
        double step = REACH / NODES;
        Sums sums = new Sums(r, new Tally(), new Tally());

        for (int i = 0; i <= NODES; i++) {
            double shift = i * step * deviation;
            double weight = (i == 0 ? 1 : 2) * step * Normal.density(i * step);
            MedianOffset.Shifted vote = offset.vote(shift, Math.sqrt((1 - r) / units));
            double rest = 2 * Math.max(SURE, vote.no());
            sums.state().add(weight, 1 - rest, rest);
            if (i == 0) {
                // Near r = 1 the vote is not smooth at its root, so its tangent stands in for it.
                double rise = weight * vote.slope() * step * deviation;
                sums.state().addRoot(-rise, 0, rise, 2 * rise);
            }
            // A vote does not depend on the fields' scale, so its Laplacian follows from its slope in s.
            double curvature = (shift * vote.slope() + (1 - r) / units * vote.bend()) / (units - 1);
            sums.specialising().addSpread(weight * curvature * curvature, 1 - rest, rest);
        }

        return sums;
    }

    @Override
    public Overlap correlation(Overlap r) {
        return Overlap.of(r.value() * ratio.at(r.value()));
    }

    @Override
    public double correlationSlope(Overlap r) {
        return r.value() * r.complement() * rise(r.value());
    }

    private double rise(double r) {
        return ratio.at(r) + r * ratioSlope.at(r);
    }

    @Override
    public Profile profile(Overlap coordinate) {
        double r = coordinate.value();
        return table.at(r, correlation(coordinate), rise(r), 2 * ratioSlope.at(r) + r * ratioBend.at(r));
    }

    @Override
    public double bayesError(Overlap r) {
        return table.bayesError(r.value(), correlation(r));
    }

    /** ⟨h²⟩, where h is the curvature of m across (1, …, 1). A small q adds (K − 1) ⟨h²⟩ q²/2 to ρ. */
    public double response(Overlap r) {
        return r.value() * response.at(r.value());
    }

    /** The profile, moving as a small q moves it. */
    public Profile specialising(Overlap r) {
        return profile(r).moving(direction.jet(r.value())[0]);
    }
}
