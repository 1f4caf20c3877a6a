package org.mimax.fit.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.fit.table.Dataset;
import org.mimax.fit.table.Labels;
import org.mimax.fit.table.Message;
import org.mimax.fit.table.Partition;
import org.mimax.fit.transform.Pipeline;
import org.mimax.fit.validation.ValidatedFit;

/** What a fit says of the rows that it was fitted to. It keeps none of their values. */
public final class Description {
    private static final int MARKERS = 3;
    private static final int PATTERNS_NAMED = 6;

    public final List<Message> notices;
    public final List<Message> warnings;

    /** For each view, column and class: what one standard deviation of the column adds to the score. */
    public final List<double[][]> weights;

    /** For each class: its rows, and the columns whose means in it are furthest from their means over all rows. */
    final int[] sizes;

    final List<List<String>> markers;

    final int rows;
    final String pairing;

    /** Describes the classes into which the samples were put. */
    public Description(Dataset data, ValidatedFit fit, List<String> names, int[] classes) {
        List<Pipeline> views = fit.views();
        sizes = new int[names.size()];
        Arrays.stream(classes).filter(c -> c >= 0).forEach(c -> sizes[c]++);
        rows = classes.length;
        pairing = data.samples().method();
        List<Survey> surveys = IntStream.range(0, views.size())
                .parallel()
                .mapToObj(v -> new Survey(
                        data.views().get(v),
                        views.get(v),
                        v + 1,
                        fit.ensemble().classifiers.get(v),
                        classes))
                .toList();
        weights = surveys.stream().map(survey -> survey.weights).toList();
        markers = IntStream.range(0, sizes.length)
                .mapToObj(c -> surveys.stream()
                        .flatMap(survey -> survey.markers(c, MARKERS))
                        .sorted(Survey.Marker.MOST_FIRST)
                        .limit(MARKERS)
                        .map(Survey.Marker::column)
                        .toList())
                .toList();
        Labels labels = data.labels();
        long kept = Arrays.stream(labels.rows)
                .filter(i -> classes[i] == labels.classes[i])
                .count();

        warnings = Stream.concat(
                        Stream.of(fit.verdict().sentence())
                                .filter(sentence -> !fit.verdict().isShared()),
                        Stream.of(
                                        Warnings.ofVerdict(fit),
                                        Warnings.ofClasses(names, sizes),
                                        fit.stability().stream()
                                                .flatMap(own -> Warnings.ofStability(names, sizes, own)),
                                        Warnings.ofLabels(kept, labels.rows.length))
                                .flatMap(own -> own)
                                .map(Message::of))
                .toList();
        notices = Stream.concat(
                        data.notices().stream(),
                        Stream.concat(
                                        surveys.stream().flatMap(survey -> survey.notices.stream()),
                                        ofRows(
                                                data.with(views.stream()
                                                        .map(Pipeline::view)
                                                        .toList()),
                                                fit))
                                .map(Message::of))
                .toList();
    }

    /** Which rows have which views, and how many are repeats. */
    private static Stream<String> ofRows(Dataset data, ValidatedFit fit) {
        List<String> lines = new ArrayList<>();
        List<int[]> patterns = Partition.of(data.rows(), data::viewsOf).stream()
                .sorted(Comparator.comparingInt(rows -> -rows.length))
                .toList();
        if (patterns.size() > 1) {
            lines.add(patterns.stream()
                            .limit(PATTERNS_NAMED)
                            .map(rows -> rows.length
                                    + (rows.length == 1 ? " row has " : " rows have ")
                                    + named(data.viewsOf(rows[0])))
                            .collect(Collectors.joining("; "))
                    + (patterns.size() > PATTERNS_NAMED
                            ? "; the rest have " + (patterns.size() - PATTERNS_NAMED) + " other sets of views"
                            : ""));
        }
        long teaching = IntStream.range(0, data.rows()).filter(data::teaches).count();
        if (fit.rows() < teaching) {
            lines.add("left out " + (teaching - fit.rows()) + " rows that repeat an earlier one in every view");
        }
        return lines.stream();
    }

    private static String named(List<Integer> views) {
        String numbers = views.stream().map(v -> String.valueOf(v + 1)).collect(Collectors.joining(", "));
        return views.isEmpty() ? "no view" : (views.size() == 1 ? "only view " : "the views ") + numbers;
    }
}
