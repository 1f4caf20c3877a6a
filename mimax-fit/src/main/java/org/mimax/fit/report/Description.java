package org.mimax.fit.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Text;
import org.mimax.fit.features.Classifier;
import org.mimax.fit.features.Ensemble;
import org.mimax.fit.features.Pipeline;
import org.mimax.fit.table.Dataset;
import org.mimax.fit.table.Labels;
import org.mimax.fit.table.Partition;
import org.mimax.fit.validation.ValidatedFit;

/** What a fit says of the rows that it was fitted to. It keeps none of their cells. */
public final class Description {
    private static final int TELLING_COLUMNS = 3;
    private static final int PATTERNS_NAMED = 6;

    public final List<String> notices;
    public final List<String> warnings;

    /** For each row: its id if it has one, its probabilities from all views, and its class. */
    public final List<String> ids;

    public final double[][] probabilities;
    public final int[] classes;

    /** For each view: the class of each row or −1, and the row's place in a picture of the classes. */
    public final List<int[]> classesByView;

    public final List<double[][]> pictures;

    /** For each view, column and class: what one standard deviation of the column adds to the score. */
    public final List<double[][]> weights;

    /** For each class: its rows, and the columns whose means in it are furthest from their means over all rows. */
    final int[] sizes;

    final List<List<String>> tellingColumns;

    /** How many rows have a label, and how many of those got that class. */
    final int labelled;

    final long kept;

    /** How the user would ask for the best boundary. */
    final String bestBoundary;

    /**
     * Describes a fit.
     *
     * @param counts the views that are known to be counts, from 0
     * @param spelling how the user would give an option, from its Java method and a value; nothing if there is none
     */
    public Description(
            Dataset data,
            List<Pipeline> views,
            ValidatedFit fit,
            List<String> names,
            boolean ordered,
            Set<Integer> counts,
            BiFunction<String, Object, String> spelling) {
        List<Classifier> classifiers = fit.ensemble().classifiers;
        int[] rows = IntStream.range(0, data.rows()).toArray();
        List<double[][]> byView = fit.ensemble().probabilities(views, rows);
        ids = data.study().ids();
        probabilities = fit.ensemble().together(byView, views, rows);
        classes = Ensemble.classes(probabilities);
        classesByView = Ensemble.classesByView(byView, views, rows);
        sizes = new int[names.size()];
        Arrays.stream(rows).filter(i -> !data.viewsOf(i).isEmpty()).forEach(i -> sizes[classes[i]]++);
        pictures = IntStream.range(0, views.size())
                .parallel()
                .mapToObj(v -> Picture.of(classifiers.get(v), views.get(v)))
                .toList();
        List<Survey> surveys = IntStream.range(0, views.size())
                .parallel()
                .mapToObj(v -> new Survey(
                        data.views().get(v),
                        v + 1,
                        classifiers.get(v),
                        classes,
                        views.get(v).filling()))
                .toList();
        weights = surveys.stream().map(survey -> survey.weights).toList();
        tellingColumns = IntStream.range(0, sizes.length)
                .mapToObj(c -> surveys.stream()
                        .flatMap(survey -> survey.telling(c, TELLING_COLUMNS))
                        .sorted(Survey.Telling.MOST_FIRST)
                        .limit(TELLING_COLUMNS)
                        .map(Survey.Telling::column)
                        .toList())
                .toList();
        Labels labels = data.labels();
        labelled = labels.rows.length;
        bestBoundary = spelling.apply("boundary", "best");
        kept = Arrays.stream(labels.rows)
                .filter(i -> classes[i] == labels.classes[i])
                .count();
        // The rows of a group or a batch are often neighbours, and are known to be alike.
        boolean explained = ordered
                || data.study().groups().isPresent()
                || data.study().covariates().isPresent();
        warnings = Stream.of(
                        Warnings.ofVerdict(fit.verdict()),
                        explained
                                ? Stream.<String>empty()
                                : Warnings.ofOrder(
                                        surveys, data.rows(), fit.verdict().pValue(), spelling, !ids.isEmpty()),
                        Warnings.ofDepths(surveys, counts, spelling),
                        Warnings.ofClasses(names, sizes),
                        fit.stability().stream().flatMap(own -> Warnings.ofStability(names, sizes, own)),
                        Warnings.ofLabels(kept, labelled))
                .flatMap(own -> own)
                .toList();
        notices = Stream.of(
                        data.notices().stream(),
                        surveys.stream().flatMap(survey -> survey.notices.stream()),
                        ofRows(data, fit))
                .flatMap(own -> own)
                .map(Text::printable)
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
