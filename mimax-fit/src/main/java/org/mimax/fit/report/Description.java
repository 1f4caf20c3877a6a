package org.mimax.fit.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Text;
import org.mimax.fit.model.Ensemble;
import org.mimax.fit.model.FittedModel;
import org.mimax.fit.table.Dataset;
import org.mimax.fit.table.Labels;
import org.mimax.fit.table.Message;
import org.mimax.fit.table.Names;
import org.mimax.fit.table.Partition;
import org.mimax.fit.table.Table;
import org.mimax.fit.table.ViewData;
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

    /** One for each view. */
    public final List<MarkerTable> markerTables;

    /** The strongest first. */
    public final List<Association> associations;

    /** For each class: its rows, and its strongest markers in words. */
    final int[] sizes;

    final List<String> markers;

    final int rows;
    final String pairing;

    /** Describes the classes into which the samples were put. */
    public Description(Dataset data, ValidatedFit fit, FittedModel model, int[] classes) {
        List<String> names = model.classNames();
        List<Pipeline> views = fit.views();
        sizes = Ensemble.sizes(classes, names.size());
        rows = classes.length;
        pairing = data.samples().method();
        List<Survey> surveys = IntStream.range(0, views.size())
                .parallel()
                .mapToObj(v -> new Survey(
                        data.views().get(v),
                        views.get(v),
                        fit.ensemble().classifiers.get(v)))
                .toList();
        weights = surveys.stream().map(survey -> survey.weights).toList();
        markerTables = IntStream.range(0, views.size())
                .mapToObj(v -> markers(surveys.get(v).view, v, fit, classes))
                .toList();
        markers = IntStream.range(0, sizes.length)
                .mapToObj(c -> sizes[c] == 0 ? "" : named(c, model, surveys, fit.isCurved()))
                .toList();
        associations = IntStream.range(0, data.metadata().width())
                // MuData repeats a modality's column as rna:batch.
                .filter(j -> model.viewNames().stream()
                        .map(view -> view + ":")
                        .noneMatch(prefix -> data.metadata().columnName(j).startsWith(prefix)
                                && data
                                        .metadata()
                                        .header
                                        .find(data.metadata().columnName(j).substring(prefix.length()))
                                        .stream()
                                        .anyMatch(other -> isRepeat(data.metadata(), j, other))))
                .parallel()
                .boxed()
                .flatMap(j ->
                        Association.of(
                                data.metadata().columnName(j),
                                data.metadata().columns.get(j),
                                classes,
                                names)
                                .stream())
                .sorted(Comparator.comparingDouble(own -> -Math.max(own.strength(), own.closest())))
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

    private static boolean isRepeat(Table table, int one, int other) {
        return IntStream.range(0, table.rows())
                .allMatch(i -> table.columns.get(one).isMissing(i)
                        || table.columns
                                .get(one)
                                .category(i)
                                .equals(table.columns.get(other).category(i)));
    }

    private MarkerTable markers(ViewData view, int index, ValidatedFit fit, int[] classes) {
        UnaryOperator<int[]> wherePresent = all -> IntStream.range(0, all.length)
                .map(i -> view.has(i) ? all[i] : -1)
                .toArray();

        return new MarkerTable(
                view,
                wherePresent.apply(classes),
                sizes.length,
                new MarkerTest(
                        wherePresent.apply(fit.crossFitted().get(index)),
                        sizes.length,
                        fit.strata().apply(index)));
    }

    /** A curved class may depend on columns without being high or low in any, so it is named by those that sway it most. */
    private String named(int which, FittedModel model, List<Survey> surveys, boolean curved) {
        record Place(int view, int column) {}
        List<Place> all = IntStream.range(0, surveys.size())
                .boxed()
                .flatMap(v -> IntStream.range(0, surveys.get(v).sways.length).mapToObj(j -> new Place(v, j)))
                .toList();
        ToDoubleFunction<Place> effect = at -> markerTables.get(at.view).effects[at.column][which];
        Predicate<Place> isStrong = at -> markerTables.get(at.view).isStrong(at.column, which);
        boolean confirmed = all.stream().anyMatch(isStrong);
        Predicate<Place> isSided =
                confirmed || curved ? isStrong : at -> Math.abs(effect.applyAsDouble(at)) >= MarkerTable.LEAST_EFFECT;
        String names = all.stream()
                .filter(at -> curved || isSided.test(at))
                .sorted(Comparator.comparingDouble(at -> (float)
                        -(curved ? surveys.get(at.view).sways[at.column][which] : Math.abs(effect.applyAsDouble(at)))))
                .limit(MARKERS)
                .map(at -> (!isSided.test(at) ? "" : effect.applyAsDouble(at) > 0 ? "high " : "low ")
                        + Names.quoted(model.views().get(at.view).shortName(at.column)) + " ("
                        + Text.printable(model.viewNames().get(at.view)) + ")")
                .collect(Collectors.joining(", "));
        return confirmed || curved || names.isEmpty() ? names : "unconfirmed: " + names;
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
        return views.isEmpty()
                ? "no view"
                : "values in view"
                        + (views.size() == 1
                                ? " " + numbers + " only"
                                : "s " + numbers.replaceFirst(", (\\d+)$", " and $1"));
    }
}
