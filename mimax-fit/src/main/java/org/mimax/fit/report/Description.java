package org.mimax.fit.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Text;
import org.mimax.fit.features.Classifier;
import org.mimax.fit.features.Ensemble;
import org.mimax.fit.table.Dataset;
import org.mimax.fit.table.Labels;
import org.mimax.fit.table.ViewData;
import org.mimax.fit.validation.ValidatedFit;

/** What a fit says of the rows that it was fitted to. It keeps none of their cells. */
public final class Description {
    private static final int TELLING_COLUMNS = 3;

    public final List<String> notices;
    public final int[] classes;

    /** For each view: the class of each row, and the row's place in a picture of the classes. */
    public final List<int[]> classesByView;

    public final List<double[][]> pictures;

    /** For each class: its rows, and the columns whose means in it are furthest from their means over all rows. */
    final int[] sizes;

    final List<List<String>> tellingColumns;

    public final List<String> warnings;

    /** How many rows have a label, and how many of those got that class. */
    final int labelled;

    final long kept;

    /** Takes how the user would say that the rows are in time order; nothing if that has been said. */
    public Description(Dataset data, ValidatedFit fit, List<String> names, String ordered, boolean joined) {
        List<ViewData> views = data.views();
        List<Classifier> classifiers = fit.ensemble().classifiers;
        List<double[][]> probabilities = fit.ensemble()
                .probabilities(views, IntStream.range(0, data.rows()).toArray());
        classes = Ensemble.classes(fit.ensemble().rowsTogether(probabilities));
        classesByView = probabilities.stream().map(Ensemble::classes).toList();
        sizes = new int[fit.ensemble().shares.length];
        Arrays.stream(classes).forEach(c -> sizes[c]++);
        pictures = IntStream.range(0, views.size())
                .parallel()
                .mapToObj(v -> Picture.of(classifiers.get(v), views.get(v)))
                .toList();
        List<Survey> surveys = IntStream.range(0, views.size())
                .parallel()
                .mapToObj(
                        v -> new Survey(views.get(v), v + 1, classifiers.get(v).scales(), classes, sizes))
                .toList();
        tellingColumns = IntStream.range(0, sizes.length)
                .mapToObj(c -> surveys.stream()
                        .flatMap(survey -> survey.telling.get(c).stream())
                        .sorted(Comparator.comparingDouble(telling -> (float) -Math.abs(telling.distance())))
                        .limit(TELLING_COLUMNS)
                        .map(Survey.Telling::column)
                        .toList())
                .toList();
        Labels labels = data.labels();
        labelled = labels.rows.length;
        kept = Arrays.stream(labels.rows)
                .filter(i -> classes[i] == labels.classes[i])
                .count();
        warnings = Stream.of(
                        Warnings.ofVerdict(fit.verdict()),
                        Warnings.ofOrder(surveys, data.rows(), fit.verdict().pValue(), ordered, joined),
                        Warnings.ofClasses(names, sizes),
                        Warnings.ofLabels(kept, labelled))
                .flatMap(own -> own)
                .toList();
        List<String> found = new ArrayList<>(data.notices());
        surveys.forEach(survey -> found.addAll(survey.notices));
        if (fit.rows() < data.rows()) {
            found.add("left out " + (data.rows() - fit.rows()) + " rows that repeat an earlier one in every view");
        }
        notices = found.stream().map(Text::printable).toList();
    }
}
