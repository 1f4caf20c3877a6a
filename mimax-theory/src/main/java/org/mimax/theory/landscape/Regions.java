package org.mimax.theory.landscape;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.mimax.api.Region;
import org.mimax.api.Stretch;
import org.mimax.api.internal.Text;

/** Where learning is impossible, hard or easy: what the best route and the uninformed one have in common. */
public final class Regions {
    /** A stretch narrower than this, relative to its α, is below the accuracy of the transitions. */
    private static final double NARROWEST = 1e-10;

    private record Interval(Region region, double from, double to) implements Stretch {
        @Override
        public String toString() {
            return region + " from " + Text.brief(from) + (Double.isInfinite(to) ? " on" : " to " + Text.brief(to));
        }
    }

    private Regions() {}

    public static List<Stretch> of(Route best, Route uninformed) {
        double[] edges = DoubleStream.concat(
                        Stream.concat(best.legs().stream(), uninformed.legs().stream())
                                .mapToDouble(Route.Leg::from),
                        DoubleStream.of(Double.POSITIVE_INFINITY))
                .sorted()
                .toArray();
        List<Stretch> stretches = new ArrayList<>();
        for (int i = 1; i < edges.length; i++) {
            if (edges[i] > edges[i - 1] * (1 + NARROWEST)) {
                double inside = Math.min((edges[i - 1] + edges[i]) / 2, 2 * edges[i - 1] + 1);
                LocalMaximum leader = best.at(inside);
                boolean belowFirstJump = stretches.isEmpty()
                        && edges[i] < Double.POSITIVE_INFINITY
                        && best.transitions().stream()
                                .findFirst()
                                .filter(first -> !first.isContinuous())
                                .isPresent();
                Region region = !leader.equals(uninformed.at(inside))
                        ? Region.HARD
                        : belowFirstJump || leader.at(inside).potentialSlope() == 0 ? Region.IMPOSSIBLE : Region.EASY;
                extend(stretches, region, edges[i]);
            }
        }
        return List.copyOf(stretches);
    }

    private static void extend(List<Stretch> stretches, Region region, double to) {
        int last = stretches.size() - 1;
        if (last >= 0 && stretches.get(last).region() == region) {
            stretches.set(last, new Interval(region, stretches.get(last).from(), to));
        } else {
            stretches.add(
                    new Interval(region, last < 0 ? 0 : stretches.get(last).to(), to));
        }
    }
}
