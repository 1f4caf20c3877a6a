package org.mimax.plot;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.mimax.api.Region;
import org.mimax.api.Stretch;
import org.mimax.plot.Trace.Spot;

/** The impossible, hard and easy regions of a phase diagram as shaded polygons. The frame has both ends of both axes. */
record RegionAreas(NavigableMap<Double, List<Stretch>> regions, Frame frame) {
    /** Light, and apart in grey print too. */
    private static final Map<Region, Color> SHADES = Map.of(
            Region.IMPOSSIBLE, new Color(0xC9C9C9), Region.HARD, new Color(0xFBE3B0), Region.EASY, new Color(0xF1F8FD));

    /** A name needs this share of the height. */
    private static final double LEAST_ROOM = 0.05;

    private record Cut(double parameter, double from, double to) {}

    List<Drawing.Area> areas() {
        List<Drawing.Area> areas = new ArrayList<>();
        List<Spot> whole = outline(Stream.of(regions.firstKey(), regions.lastKey())
                .map(end -> new Cut(end, frame.upwards.from(), frame.upwards.to()))
                .toList());
        areas.add(area(Region.EASY, whole));
        for (Region region : List.of(Region.IMPOSSIBLE, Region.HARD)) {
            // A region may come more than once at the same value of the parameter.
            int most = regions.values().stream()
                    .mapToInt(stretches -> of(region, stretches).size())
                    .max()
                    .orElse(0);
            for (int repeat = 0; repeat < most; repeat++) {
                runs(region, repeat)
                        .forEach(run -> areas.add(new Drawing.Area("", shade(region), outline(run), Optional.empty())));
            }
            areas.add(area(region, whole.subList(0, 1)));
        }
        return areas;
    }

    private Drawing.Area area(Region region, List<Spot> outline) {
        return new Drawing.Area(
                region.toString(),
                shade(region),
                outline,
                roomiestPlace(region, 0.08).or(() -> roomiestPlace(region, 0.04)));
    }

    private static Color shade(Region region) {
        return Objects.requireNonNull(SHADES.get(region));
    }

    private static List<Stretch> of(Region region, List<Stretch> stretches) {
        return stretches.stream().filter(stretch -> stretch.region() == region).toList();
    }

    private Cut cut(double parameter, Stretch stretch) {
        DoubleUnaryOperator inside = alpha -> Math.max(frame.upwards.from(), Math.min(frame.upwards.to(), alpha));
        return new Cut(parameter, inside.applyAsDouble(stretch.from()), inside.applyAsDouble(stretch.to()));
    }

    private List<List<Cut>> runs(Region region, int repeat) {
        List<List<Cut>> runs = new ArrayList<>(List.of(new ArrayList<>()));
        regions.forEach((parameter, stretches) -> {
            List<Stretch> own = of(region, stretches);
            if (own.size() > repeat) {
                runs.get(runs.size() - 1).add(cut(parameter, own.get(repeat)));
            } else {
                runs.add(new ArrayList<>());
            }
        });
        return runs.stream().filter(run -> run.size() > 1).toList();
    }

    private static List<Spot> outline(List<Cut> run) {
        List<Spot> back = new ArrayList<>(
                run.stream().map(cut -> new Spot(cut.parameter(), cut.to())).toList());
        Collections.reverse(back);
        return Stream.concat(run.stream().map(cut -> new Spot(cut.parameter(), cut.from())), back.stream())
                .toList();
    }

    /** The middle of the place where the region stays highest over the width of its name. */
    private Optional<Spot> roomiestPlace(Region region, double halfWidth) {
        Optional<Spot> best = Optional.empty();
        double most = LEAST_ROOM;
        for (double middle :
                new double[] {0.5, 0.37, 0.63, 0.25, 0.75, 0.13, 0.87, 0.01 + halfWidth, 0.99 - halfWidth}) {
            double low = 0;
            double high = 1;
            for (double share : new double[] {middle - halfWidth, middle, middle + halfWidth}) {
                Map.Entry<Double, List<Stretch>> slice =
                        Objects.requireNonNullElse(regions.floorEntry(frame.across.at(share)), regions.firstEntry());
                Optional<Cut> tallest = of(region, slice.getValue()).stream()
                        .map(stretch -> cut(slice.getKey(), stretch))
                        .max(Comparator.comparingDouble(cut -> cut.to() - cut.from()));
                low = Math.max(
                        low, tallest.map(cut -> frame.upwards.share(cut.from())).orElse(1.0));
                high = Math.min(
                        high, tallest.map(cut -> frame.upwards.share(cut.to())).orElse(0.0));
            }
            if (high - low > 1.2 * most) {
                most = high - low;
                best = Optional.of(new Spot(frame.across.at(middle), frame.upwards.at((low + high) / 2)));
            }
        }
        return best;
    }
}
