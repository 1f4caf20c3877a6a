package org.mimax.plot;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mimax.api.PhaseDiagram;
import org.mimax.api.Region;
import org.mimax.api.Stretch;
import org.mimax.plot.Trace.Spot;

/** The regions of a phase diagram as shaded polygons, which leave no gap. The axis of α has both its ends. */
record RegionAreas(PhaseDiagram diagram, Frame.Scale alphas) {
    /** A stretch, or a part of one, up to some α. */
    private record Band(Stretch kind, double to) {}

    private record Cut(double parameter, double from, double to) {}

    /** The cuts through one connected piece of a region, in order of the parameter. */
    private record Run(Stretch kind, List<Cut> cuts) {}

    /** What becomes of a stretch from one value of the parameter to the next. */
    private enum Step {
        JOIN,
        END,
        BEGIN
    }

    private record Pairing(List<Step> steps, double cost) {
        Pairing then(Step step, double shift) {
            return new Pairing(Stream.concat(steps.stream(), Stream.of(step)).toList(), cost + shift);
        }
    }

    List<Drawing.Area> areas() {
        Map<String, Drawing.Area> areas = new LinkedHashMap<>();
        for (Run run : runs()) {
            areas.computeIfAbsent(
                            run.kind().name(), name -> new Drawing.Area(name, shade(run.kind()), new ArrayList<>()))
                    .outlines()
                    .add(outline(run.cuts()));
        }
        return List.copyOf(areas.values());
    }

    /** Light, and apart in grey print too. */
    private static Color shade(Stretch stretch) {
        return new Color(
                switch (stretch.region()) {
                    case IMPOSSIBLE -> stretch.isWeak() ? 0xC4DCC8 : 0xBDBDBD;
                    case HARD -> 0xFBE3B0;
                    case EASY -> 0xF1F8FD;
                });
    }

    /** A jump within an easy stretch is where a hard one has narrowed to nothing, so the easy one is cut there. */
    private NavigableMap<Double, List<Band>> slices() {
        Map<Double, List<PhaseDiagram.Point>> jumps = diagram.boundaries().stream()
                .filter(boundary -> !boundary.isContinuous())
                .flatMap(boundary -> boundary.points().stream())
                .collect(Collectors.groupingBy(PhaseDiagram.Point::parameter));
        NavigableMap<Double, List<Band>> slices = new TreeMap<>();
        diagram.regions().forEach((parameter, stretches) -> {
            List<Band> bands = new ArrayList<>();
            for (Stretch stretch : stretches) {
                jumps.getOrDefault(parameter, List.of()).stream()
                        .mapToDouble(PhaseDiagram.Point::alpha)
                        .filter(alpha ->
                                stretch.region() == Region.EASY && stretch.from() < alpha && alpha < stretch.to())
                        .sorted()
                        .forEach(alpha -> bands.add(new Band(stretch, alpha)));
                bands.add(new Band(stretch, stretch.to()));
            }
            slices.put(parameter, bands);
        });
        return slices;
    }

    /** Joins each stretch to its like at the next value. One that has none narrows to a point there. */
    private List<Run> runs() {
        List<Run> all = new ArrayList<>();
        List<Run> open = new ArrayList<>();
        NavigableMap<Double, List<Band>> slices = slices();
        Map.Entry<Double, List<Band>> last = slices.firstEntry();
        for (Map.Entry<Double, List<Band>> slice : slices.entrySet()) {
            List<Band> before = last.getValue();
            List<Band> now = slice.getValue();
            List<Run> next = new ArrayList<>();
            int i = 0;
            for (Step step : cheapest(before, now)) {
                int j = next.size();
                if (step == Step.END) {
                    open.get(i++).cuts().add(new Cut(slice.getKey(), edge(now, j), edge(now, j)));
                    continue;
                }
                Run run;
                if (step == Step.JOIN && !open.isEmpty()) {
                    run = open.get(i++);
                } else {
                    run = new Run(now.get(j).kind(), new ArrayList<>());
                    run.cuts().add(new Cut(last.getKey(), edge(before, i), edge(before, i)));
                    all.add(run);
                }
                run.cuts().add(new Cut(slice.getKey(), edge(now, j), edge(now, j + 1)));
                next.add(run);
            }
            open = next;
            last = slice;
        }
        return all;
    }

    /** The pairing of two lists of stretches that moves their edges least, since a name may come twice in each. */
    private List<Step> cheapest(List<Band> before, List<Band> now) {
        Pairing[][] best = new Pairing[before.size() + 1][now.size() + 1];
        for (int i = 0; i <= before.size(); i++) {
            for (int j = 0; j <= now.size(); j++) {
                double shift = Math.abs(alphas.share(edge(before, i)) - alphas.share(edge(now, j)));
                List<Pairing> ways = new ArrayList<>();
                if (i > 0
                        && j > 0
                        && before.get(i - 1)
                                .kind()
                                .name()
                                .equals(now.get(j - 1).kind().name())) {
                    ways.add(best[i - 1][j - 1].then(Step.JOIN, shift));
                }
                if (i > 0 && !liesUnder(now, j, before.get(i - 1))) {
                    ways.add(best[i - 1][j].then(Step.END, shift));
                }
                if (j > 0 && !liesUnder(before, i, now.get(j - 1))) {
                    ways.add(best[i][j - 1].then(Step.BEGIN, shift));
                }
                best[i][j] = ways.stream()
                        .min(Comparator.comparingDouble(Pairing::cost))
                        .orElse(new Pairing(List.of(), i + j == 0 ? 0 : Double.POSITIVE_INFINITY));
            }
        }
        return best[before.size()][now.size()].steps();
    }

    /** Where learning has not set in is below all else, so it is paired first. */
    private static boolean liesUnder(List<Band> bands, int index, Band other) {
        return index < bands.size()
                && bands.get(index).kind().region() == Region.IMPOSSIBLE
                && other.kind().region() != Region.IMPOSSIBLE;
    }

    /** The α at the top of the first so many bands. */
    private double edge(List<Band> bands, int count) {
        return drawn(count == 0 ? 0 : bands.get(count - 1).to());
    }

    /** Finite, but so far outside the axes that an edge which leaves them keeps its slope. */
    private double drawn(double alpha) {
        return Math.max(alphas.at(-1), Math.min(alphas.at(2), alpha));
    }

    private static List<Spot> outline(List<Cut> run) {
        List<Spot> back = new ArrayList<>(
                run.stream().map(cut -> new Spot(cut.parameter(), cut.to())).toList());
        Collections.reverse(back);
        return Stream.concat(run.stream().map(cut -> new Spot(cut.parameter(), cut.from())), back.stream())
                .toList();
    }
}
