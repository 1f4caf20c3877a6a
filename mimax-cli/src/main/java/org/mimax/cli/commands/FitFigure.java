package org.mimax.cli.commands;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Text;
import org.mimax.cli.output.Output;
import org.mimax.fit.Findings;
import org.mimax.fit.Marker;
import org.mimax.plot.Figure;
import org.mimax.plot.Legend;
import org.mimax.plot.Plots;
import org.mimax.plot.XyPlot;

/** The joint embedding beside a heat map of the top markers, and the learning curve if there is one. */
public final class FitFigure {
    /** More points than this only hide each other, but a rare group keeps so many of its own. */
    private static final int MOST_POINTS = 3000;

    private static final int LEAST_POINTS = 50;
    private static final int MOST_IN_LEGEND = 12;
    private static final int MARKER_ROWS = 18;
    private static final int MARKERS_OF_A_CLASS = 4;

    /** Longer names would crowd out the axes. */
    private static final int LONGEST = 28;

    /** Viridis, for the fifths of a number's values. The highest are the darkest. */
    private static final List<String> SHADES = List.of("#E5CF00", "#5EC962", "#21918C", "#3B528B", "#440154");

    /** A plot has seven colours of its own, and would then repeat them. */
    private static final int USUAL_COLOURS = 7;

    private static final List<String> FURTHER_COLOURS = List.of("#EE7733", "#117733", "#FF9DC6", "#8C510A", "#999933");

    private static final String MISSING = "missing";

    private static final String GREY = "#BBBBBB";

    private FitFigure() {}

    /** Takes the column that colours the samples, or null for their classes. */
    public static Figure of(Findings found, @Nullable String colour) {
        List<String> names = drawable(found.model().classNames());
        List<String> views = found.model().viewNames();
        List<String> shown = drawable(views);
        List<Figure> panels = new ArrayList<>(List.of(embedding(found, names, shown, colour)));
        List<Marker> top = topMarkers(found);
        if (!top.isEmpty()) {
            List<String> columns = drawable(top.stream()
                    .map(own -> own.column() + " ("
                            + (Plots.canShow(own.view())
                                    ? own.view()
                                    : shown.get(Math.max(0, views.indexOf(own.view()))))
                            + ")")
                    .toList());
            panels.add(Plots.heatMap(
                            names, columns, top.stream().map(Marker::effects).toArray(double[][]::new))
                    .xLabel("class")
                    .title("markers: red is high"));
        }
        if (!found.learningCurve().isEmpty()) {
            double[] rows = found.learningCurve().keySet().stream()
                    .mapToDouble(count -> count)
                    .toArray();
            double[] bits = found.learningCurve().values().stream()
                    .mapToDouble(nats -> nats / Math.log(2))
                    .toArray();
            panels.add(Plots.xy("rows fitted", "held-out information (bits)")
                    .line("", rows, bits)
                    .points("", rows, bits)
                    .logX()
                    .yRange(0, Math.log(names.size()) / Math.log(2))
                    .title("learning curve"));
        }
        return Plots.panels(panels.size(), panels.toArray(Figure[]::new)).size(89.0 * panels.size(), 85);
    }

    /** For each class in turn, its highest markers that no earlier class has shown. */
    private static List<Marker> topMarkers(Findings found) {
        int each = Math.max(
                1,
                Math.min(
                        MARKERS_OF_A_CLASS,
                        MARKER_ROWS / found.model().classNames().size()));
        Map<String, List<Marker>> byClass = found.markers().stream()
                .filter(marker -> marker.effect() > 0 && marker.isStrong())
                .collect(Collectors.groupingBy(Marker::className, LinkedHashMap::new, Collectors.toList()));
        Map<List<String>, Marker> shown = new LinkedHashMap<>();
        for (List<Marker> own : byClass.values()) {
            int until = shown.size() + each;
            own.stream()
                    .takeWhile(marker -> shown.size() < until)
                    .forEachOrdered(marker -> shown.putIfAbsent(List.of(marker.view(), marker.column()), marker));
        }
        return List.copyOf(shown.values());
    }

    /** A name from the user's data that cannot be drawn must not cost the finished fit, so a number stands for it. */
    private static List<String> drawable(List<String> names) {
        return IntStream.range(0, names.size())
                .mapToObj(k -> {
                    String name = Text.printable(names.get(k));
                    if (!Plots.canShow(name)) {
                        Output.notice("no installed font can show '" + name + "', so the figure calls it #" + (k + 1));
                        return "#" + (k + 1);
                    }
                    // The number keeps two shortened names apart.
                    return name.length() > LONGEST
                            ? name.substring(0, LONGEST / 2 - 2) + "…" + name.substring(name.length() - LONGEST / 2 + 2)
                                    + (names.stream()
                                                            .filter(other -> other.startsWith(
                                                                    name.substring(0, LONGEST / 2 - 2)))
                                                            .count()
                                                    > 1
                                            ? " #" + (k + 1)
                                            : "")
                            : name;
                })
                .toList();
    }

    private static XyPlot embedding(Findings found, List<String> names, List<String> views, @Nullable String colour) {
        double[][] places = found.embedding();
        int[] classes = found.classes();
        XyPlot plot = names.size() == 2
                ? Plots.xy(
                        "mean log odds of class " + names.get(1),
                        "log odds: " + views.get(0) + " minus " + views.get(1))
                : Plots.xy(axis(places, 0, classes, names), axis(places, 1, classes, names));
        Groups groups = colour == null ? new Groups(names, classes, 0) : Groups.of(found.column(colour));

        for (int group = 0; group < groups.names.size(); group++) {
            int own = group;
            int[] rows = IntStream.range(0, classes.length)
                    .filter(i -> groups.ofRows[i] == own && classes[i] >= 0)
                    .toArray();
            int shown = Math.min(
                    rows.length, Math.max(LEAST_POINTS, (int) ((long) MOST_POINTS * rows.length / classes.length)));
            IntFunction<double[]> along = axis -> IntStream.range(0, shown)
                    .mapToDouble(k -> places[rows[(int) ((long) k * rows.length / shown)]][axis])
                    .toArray();
            plot = plot.points(groups.names.get(group), along.apply(0), along.apply(1));
            if (groups.names.get(group).equals(MISSING)) {
                plot = plot.colour(GREY);
            } else if (groups.ordered > 0) {
                plot = plot.colour(SHADES.get(group * (SHADES.size() - 1) / Math.max(1, groups.ordered - 1)));
            } else if (group >= USUAL_COLOURS && group < USUAL_COLOURS + FURTHER_COLOURS.size()) {
                plot = plot.colour(FURTHER_COLOURS.get(group - USUAL_COLOURS));
            }
        }
        for (int c = 0; c < names.size(); c++) {
            int own = c;
            double[][] inside = Dense.pick(
                    places,
                    IntStream.range(0, classes.length)
                            .filter(i -> classes[i] == own)
                            .toArray());
            IntToDoubleFunction median = axis ->
                    Stream.of(inside).mapToDouble(place -> place[axis]).sorted().toArray()[inside.length / 2];
            plot = inside.length == 0
                    ? plot
                    : plot.note(names.get(c), median.applyAsDouble(0), median.applyAsDouble(1));
        }
        return plot.legend(groups.names.size() > MOST_IN_LEGEND ? Legend.NONE : Legend.BELOW)
                .title("samples by "
                        + (colour == null ? "class" : drawable(List.of(colour)).get(0)));
    }

    /** An axis is named by the classes at its two ends. */
    private static String axis(double[][] places, int axis, int[] classes, List<String> names) {
        double[] sums = new double[names.size()];
        double[] sizes = new double[names.size()];

        IntStream.range(0, classes.length).filter(i -> classes[i] >= 0).forEach(i -> {
            sums[classes[i]] += places[i][axis];
            sizes[classes[i]]++;
        });
        Arrays.setAll(sums, c -> sums[c] / Math.max(1, sizes[c]));
        return "class " + names.get(Dense.largest(Dense.scaled(sums, -1))) + " ← score → class "
                + names.get(Dense.largest(sums));
    }

    /** The samples by their colour. */
    private static final class Groups {
        final List<String> names;
        final int[] ofRows;

        /** How many of the first groups are ranges of a number. */
        final int ordered;

        Groups(List<String> names, int[] ofRows, int ordered) {
            this.names = names;
            this.ofRows = ofRows;
            this.ordered = ordered;
        }

        /** Many different numbers are cut into fifths. Of many categories, the rare ones are pooled. */
        static Groups of(List<String> values) {
            Map<String, Long> counts = values.stream()
                    .collect(Collectors.groupingBy(
                            value -> value.isEmpty() ? MISSING : value, LinkedHashMap::new, Collectors.counting()));
            if (counts.size() > MOST_IN_LEGEND
                    && values.stream()
                            .allMatch(value -> value.matches("(-?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?)?"))) {
                return ofNumbers(values.stream()
                        .mapToDouble(value -> value.isEmpty() ? Double.NaN : Double.parseDouble(value))
                        .toArray());
            }
            List<String> common = counts.keySet().stream()
                    .sorted(Comparator.comparing(counts::get).reversed())
                    .limit(counts.size() > MOST_IN_LEGEND ? MOST_IN_LEGEND - 1 : MOST_IN_LEGEND)
                    .sorted()
                    .collect(Collectors.toCollection(ArrayList::new));
            int[] ofRows = values.stream()
                    .mapToInt(value -> common.indexOf(value.isEmpty() ? MISSING : value))
                    .map(k -> k < 0 ? common.size() : k)
                    .toArray();
            common.addAll(counts.size() > common.size() ? List.of("others") : List.of());
            return new Groups(drawable(common), ofRows, 0);
        }

        /** A value that over a fifth of the samples have, such as a count of 0, is a group of its own, and the others are cut again. */
        private static Groups ofNumbers(double[] values) {
            double[] sorted =
                    Arrays.stream(values).filter(Double::isFinite).sorted().toArray();
            int[] ofRows = new int[values.length];
            Arrays.fill(ofRows, -1);
            List<String> names = new ArrayList<>();
            for (int from = 0; from < sorted.length; ) {
                double least = sorted[from];
                double most = sorted[from + (sorted.length - from - 1) / (SHADES.size() - names.size())];
                IntStream.range(0, values.length)
                        .filter(i -> values[i] >= least && values[i] <= most)
                        .forEach(i -> ofRows[i] = names.size());
                names.add(rounded(least) + (most > least ? " to " + rounded(most) : ""));
                from = (int)
                        Arrays.stream(sorted).filter(value -> value <= most).count();
            }
            int ranges = names.size();
            Arrays.setAll(ofRows, i -> ofRows[i] < 0 ? ranges : ofRows[i]);
            names.addAll(sorted.length < values.length ? List.of(MISSING) : List.of());
            return new Groups(names, ofRows, ranges);
        }

        private static String rounded(double value) {
            return Text.brief(value, 0.01);
        }
    }
}
