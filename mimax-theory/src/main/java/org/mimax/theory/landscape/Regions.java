package org.mimax.theory.landscape;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.mimax.api.Region;
import org.mimax.api.Stretch;
import org.mimax.api.View;
import org.mimax.api.internal.Text;

/** Where learning is impossible, weak, hard or easy: what the best route and the uninformed one have in common. */
public final class Regions {
    /** A stretch narrower than this, relative to its α, is below the accuracy of the transitions. */
    private static final double NARROWEST = 1e-10;

    /** No state with a higher effective overlap is weak. For two even classes, its Gibbs error is 0.494. */
    private static final double HIGHEST_WEAK_OVERLAP = 0.02;

    private record Interval(Region region, boolean isWeak, double from, double to) implements Stretch {
        @Override
        public String toString() {
            return name() + " from " + Text.brief(from) + (Double.isInfinite(to) ? " on" : " to " + Text.brief(to));
        }
    }

    private Regions() {}

    public static List<Stretch> of(Route best, Route uninformed) {
        double weakUpTo = weakUpTo(best);
        double[] edges = DoubleStream.concat(
                        Stream.concat(best.legs().stream(), uninformed.legs().stream())
                                .mapToDouble(Route.Leg::from),
                        DoubleStream.of(weakUpTo, Double.POSITIVE_INFINITY))
                .sorted()
                .toArray();
        List<Stretch> stretches = new ArrayList<>();
        for (int i = 1; i < edges.length; i++) {
            if (edges[i] > edges[i - 1] * (1 + NARROWEST)) {
                double inside = Math.min((edges[i - 1] + edges[i]) / 2, 2 * edges[i - 1] + 1);
                LocalMaximum leader = best.at(inside);
                if (!leader.equals(uninformed.at(inside))) {
                    extend(stretches, Region.HARD, false, edges[i]);
                } else if (inside < weakUpTo) {
                    extend(stretches, Region.IMPOSSIBLE, true, edges[i]);
                } else {
                    boolean learnt = leader.at(inside).potentialSlope() > 0;
                    extend(stretches, learnt ? Region.EASY : Region.IMPOSSIBLE, false, edges[i]);
                }
            }
        }
        return List.copyOf(stretches);
    }

    /**
     * A head start q₀ grows to about q₀/δ at a relative distance δ below the onset that it blurs, and the overlap is
     * about δ above it. The two laws meet at √q₀.
     */
    private static double weakUpTo(Route best) {
        double headStart = higherOverlap(best, 0);
        double highest = Math.min(HIGHEST_WEAK_OVERLAP, Math.sqrt(headStart));
        return headStart == 0 || headStart > highest
                ? 0
                : Route.leastAlpha(alpha -> higherOverlap(best, alpha) > highest, Route.HIGHEST_ALPHA);
    }

    private static double higherOverlap(Route route, double alpha) {
        LocalMaximum maximum = route.at(alpha);
        return Math.max(
                maximum.state(View.FIRST, alpha).effectiveOverlap(),
                maximum.state(View.SECOND, alpha).effectiveOverlap());
    }

    private static void extend(List<Stretch> stretches, Region region, boolean weak, double to) {
        int last = stretches.size() - 1;
        if (last >= 0 && stretches.get(last).region() == region) {
            stretches.set(last, new Interval(region, weak, stretches.get(last).from(), to));
        } else {
            stretches.add(new Interval(
                    region, weak, last < 0 ? 0 : stretches.get(last).to(), to));
        }
    }
}
