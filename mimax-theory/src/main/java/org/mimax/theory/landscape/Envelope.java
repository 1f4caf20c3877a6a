package org.mimax.theory.landscape;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.mimax.numerics.Roots;
import org.mimax.theory.landscape.Route.Leg;
import org.mimax.theory.potential.SolvedPoint;

/**
 * Finds the route of the global maximum. Between two checkpoints the same maxima exist, so the leader changes only where
 * two potentials cross. Each crossing is a bracketed root, and a third maximum that is higher there crosses earlier. So
 * two jumps are told apart however close they lie.
 */
public final class Envelope {
    /** A potential must be higher by this share to be higher by more than rounding. */
    private static final double ROUNDING = 1e-14;

    /** Extra checkpoints after each birth, for a maximum of a user's architecture that leads only for a while. */
    private static final int DOUBLINGS = 8;

    private final List<Leg> legs = new ArrayList<>();

    private Envelope() {}

    public static Route of(Landscape landscape) {
        Envelope envelope = new Envelope();
        double[] checkpoints = checkpoints(landscape.maxima());
        for (int i = 1; i < checkpoints.length; i++) {
            double from = checkpoints[i - 1];
            double to = checkpoints[i];
            if (to > from * (1 + Route.SAME_ALPHA)) {
                envelope.extend(landscape.maximaAt((from + to) / 2), from, to);
            }
        }
        return new Route(List.copyOf(envelope.legs));
    }

    private static double[] checkpoints(List<LocalMaximum> maxima) {
        double horizon = maxima.stream()
                .filter(maximum -> maximum.death() == Double.POSITIVE_INFINITY)
                .mapToDouble(LocalMaximum::solvedUpTo)
                .reduce(1 / Route.FIRST_ALPHA, Math::min);
        DoubleStream events = maxima.stream()
                .flatMapToDouble(maximum -> DoubleStream.concat(
                        DoubleStream.of(maximum.death()),
                        DoubleStream.iterate(maximum.birth(), alpha -> 2 * alpha)
                                .limit(DOUBLINGS + 1)))
                .filter(alpha -> alpha > Route.FIRST_ALPHA && alpha < horizon);
        return DoubleStream.concat(events, DoubleStream.of(Route.FIRST_ALPHA, horizon))
                .sorted()
                .toArray();
    }

    private LocalMaximum leader() {
        return legs.get(legs.size() - 1).maximum();
    }

    private void extend(List<LocalMaximum> alive, double from, double to) {
        if (legs.isEmpty() || !alive.contains(leader())) {
            legs.add(new Leg(legs.isEmpty() ? 0 : leader().death(), best(alive, from)));
        }
        double start = from;
        LocalMaximum challenger = best(alive, to);
        while (lead(challenger, leader(), to) > ROUNDING) {
            legs.add(firstOvertaking(alive, challenger, start, to));
            start = legs.get(legs.size() - 1).from();
        }
    }

    private Leg firstOvertaking(List<LocalMaximum> alive, LocalMaximum challenger, double from, double to) {
        double crossing = crossing(challenger, leader(), from, to);
        LocalMaximum third = best(alive, crossing);
        boolean earlier = crossing > from && !third.equals(challenger) && lead(third, leader(), crossing) > ROUNDING;
        return earlier ? firstOvertaking(alive, third, from, crossing) : new Leg(crossing, challenger);
    }

    private static double crossing(LocalMaximum challenger, LocalMaximum leader, double from, double to) {
        if (lead(challenger, leader, from) >= 0) {
            return from;
        }
        double width = Math.log(to / from);
        DoubleUnaryOperator alphaAt = t -> t == width ? to : from * Math.exp(t);
        return alphaAt.applyAsDouble(Roots.between(t -> lead(challenger, leader, alphaAt.applyAsDouble(t)), 0, width));
    }

    /** By how much one potential exceeds another, as a share of the terms that they are sums of. */
    private static double lead(LocalMaximum one, LocalMaximum other, double alpha) {
        if (one.equals(other)) {
            return 0;
        }
        SolvedPoint a = one.at(alpha);
        SolvedPoint b = other.at(alpha);
        double size = alpha * (a.potentialSlope() + b.potentialSlope()) + Math.abs(a.potential() - b.potential());
        return size == 0 ? 0 : (a.potential() - b.potential()) / size;
    }

    private static LocalMaximum best(List<LocalMaximum> alive, double alpha) {
        return alive.stream()
                .map(maximum -> Map.entry(maximum, maximum.at(alpha).potential()))
                .max(Map.Entry.comparingByValue())
                .orElseThrow(() -> new IllegalStateException("no maximum was found at alpha = " + alpha))
                .getKey();
    }
}
