package org.mimax.fit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Range;
import org.mimax.fit.features.Counts;
import org.mimax.fit.features.Pipeline;
import org.mimax.fit.input.DatasetReader;
import org.mimax.fit.input.Input;
import org.mimax.fit.input.LabelFile;
import org.mimax.fit.input.Roles;
import org.mimax.fit.report.Description;
import org.mimax.fit.store.StoredModel;
import org.mimax.fit.table.CopyOnChange;
import org.mimax.fit.table.Dataset;
import org.mimax.fit.table.Limits;
import org.mimax.fit.table.Study;
import org.mimax.fit.table.ViewData;
import org.mimax.fit.validation.GroupedRows;
import org.mimax.fit.validation.IndependentRows;
import org.mimax.fit.validation.OrderedRows;
import org.mimax.fit.validation.Request;
import org.mimax.fit.validation.RowDesign;
import org.mimax.fit.validation.Strata;
import org.mimax.fit.validation.ValidatedFit;
import org.mimax.fit.validation.Validation;

/** All that a {@link Fitting} has been told, and the way of its data through the packages. Only a fresh copy is changed. */
final class Plan extends CopyOnChange<Plan> {
    /** The memory of a fit is judged before its labels are read, for so many classes. */
    private static final int LIKELY_LABELS = 50;

    /** Either files and tables, or arrays, and labels from either. */
    final List<Input> inputs;

    final Optional<Dataset> arrays;
    Optional<Input> labelFile = Optional.empty();
    Optional<List<String>> labels = Optional.empty();

    /** Either the names of columns, or the cells themselves. */
    Optional<String> group = Optional.empty();

    List<String> removed = List.of();
    Optional<List<String>> groups = Optional.empty();
    Map<String, List<String>> covariates = Map.of();

    /** Counting from 1. */
    List<Integer> counts = List.of();

    /** The ends of the range; 0 until they are set. */
    int leastClasses;

    int classes;
    int firstClass = 1;
    Boundary boundary = Boundary.LINEAR;
    OptionalInt refits = OptionalInt.empty();

    long seed;
    boolean ordered;
    boolean learningCurve;
    int threads = Runtime.getRuntime().availableProcessors();
    DoubleConsumer progress = share -> {};
    FileOptions options;

    Plan(List<Input> inputs, FileOptions options, Optional<Dataset> arrays) {
        this.inputs = inputs;
        this.options = options;
        this.arrays = arrays;
    }

    Findings run() {
        check();
        progress.accept(0);
        Map<Integer, Counts> depths = new HashMap<>();
        Dataset read = withoutDepths(withGivenStudy(dataset()), depths);
        // A range starts no lower than the labels allow.
        int least = read.labels()
                .classNames(
                        Math.min(
                                classes,
                                Math.max(leastClasses, read.labels().names.size())),
                        firstClass)
                .size();
        int most = Math.max(least, classes);
        Limits.check(read, most);
        List<String> notices = new ArrayList<>();
        Request request = new Request(
                IntStream.rangeClosed(least, most).boxed().toList(),
                curved(read, notices),
                refits,
                seed,
                learningCurve);
        Dataset data = read.with(read.study(), notices);
        double[] done = {0};
        Validation validation = new Validation(data, design(data), request, work -> {
            synchronized (done) {
                // A sample that has to grow does its work again, so the share is capped.
                done[0] += work;
                progress.accept(Math.min(0.99, done[0]));
            }
        });
        ValidatedFit fit = validation.run();
        List<Pipeline> views = validation.views(fit);
        List<String> names = data.labels().classNames(fit.ensemble().shares.length, firstClass);
        Description description = new Description(
                data,
                views,
                fit,
                names,
                ordered,
                depths.keySet(),
                (method, value) -> options.reading.advice("%s", method, value));
        progress.accept(1);
        return new Findings(StoredModel.of(origin(), names, views, depths, fit), description, fit);
    }

    /** The kinds of boundary to try. */
    private List<Boolean> curved(Dataset data, List<String> notices) {
        int widest = data.views().stream().mapToInt(ViewData::width).max().orElseThrow();
        if (boundary == Boundary.BEST && widest > Limits.MOST_CURVED_COLUMNS) {
            notices.add("tried no curved boundary, since a view has over " + Limits.MOST_CURVED_COLUMNS + " columns");
            return List.of(false);
        }
        if (boundary == Boundary.LINEAR) {
            return List.of(false);
        }
        Limits.checkCurved(data);
        return boundary == Boundary.BEST ? List.of(false, true) : List.of(true);
    }

    private RowDesign design(Dataset data) {
        Strata strata = new Strata(data);
        return data.study()
                .groups()
                .<RowDesign>map(all -> new GroupedRows(all, strata))
                .orElse(ordered ? new OrderedRows(strata) : new IndependentRows(strata));
    }

    /** Refuses options that do not go together, before anything is read. */
    private void check() {
        if (leastClasses < classes && refits.equals(OptionalInt.of(0))) {
            throw new IllegalArgumentException(
                    "the number of classes is chosen by how well refits agree, so a range needs at least 2 of them");
        }
        boolean grouped = group.isPresent() || groups.isPresent();
        if (ordered && grouped) {
            throw new IllegalArgumentException(
                    "rows are either in one time order or in independent groups, not both; a group may be a time series");
        }
        boolean named = group.isPresent() || !removed.isEmpty();
        if (arrays.isPresent() && named) {
            throw new IllegalArgumentException(
                    "arrays have no named columns; give groups(...) and covariate(...) their cells");
        }
        if ((groups.isPresent() || !covariates.isEmpty()) && (named || options.reading.id.isPresent())) {
            throw new IllegalArgumentException(
                    "groups(...) and covariate(...) pair by position, so they go with neither an id nor named columns");
        }
        if (options.reading.metadata.isPresent()
                && !named
                && (options.reading.labelColumn.isEmpty() || labelFile.isPresent())) {
            throw new IllegalArgumentException("nothing is taken from the metadata"
                    + options.reading.advice("; name its columns with %s", "group", "COLUMN")
                    + options.reading.advice(", %s", "remove", "COLUMNS")
                    + options.reading.advice(" or %s", "labelColumn", "COLUMN"));
        }
    }

    private Dataset withGivenStudy(Dataset data) {
        Stream.concat(groups.stream(), covariates.values().stream())
                .forEach(cells -> Range.of("the number of cells of groups or a covariate", data.rows(), data.rows())
                        .check(cells.size()));
        List<String> notices = new ArrayList<>();
        Study study = groups.map(names -> data.study().grouped(names, "the list of groups", notices))
                .orElse(data.study());
        return data.with(study.removing(covariates, notices), notices);
    }

    /** Notes the step of each view of counts. */
    private Dataset withoutDepths(Dataset data, Map<Integer, Counts> steps) {
        List<ViewData> views = new ArrayList<>(data.views());
        for (int number : counts) {
            int v = Range.of("the number of a view of counts", 1, views.size()).check(number) - 1;
            views.set(
                    v,
                    steps.computeIfAbsent(v, absent -> Counts.of(views.get(v))).apply(views.get(v)));
        }
        return new Dataset(views, data.labels(), data.study(), data.notices());
    }

    private Dataset dataset() {
        try {
            int most = classes > 0
                    ? classes
                    : labels.isEmpty() && labelFile.isEmpty() && options.reading.labelColumn.isEmpty()
                            ? 2
                            : LIKELY_LABELS;
            Dataset data = arrays.isPresent()
                    ? arrays.get()
                    : new DatasetReader(
                                    options.reading,
                                    new Roles(options.reading.labelColumn, group, removed),
                                    ordered,
                                    most)
                            .read(inputs, labelFile);
            if (arrays.isPresent() && labelFile.isPresent()) {
                List<String> notices = new ArrayList<>();
                List<String> names = new LabelFile(labelFile.get(), options.reading)
                        .labels(Collections.nCopies(data.rows(), ""), notices);
                return new Dataset(data.views(), data.labels(), data.study(), notices)
                        .labelled(names, labelFile.get().toString());
            }
            if (options.reading.labelColumn.isPresent() && (arrays.isPresent() || labels.isPresent())) {
                throw new IllegalArgumentException("a column of labels needs a file that has it, and no other labels");
            }
            if (labels.isPresent() && (labels.get().size() != data.rows() || options.reading.id.isPresent())) {
                throw new IllegalArgumentException(
                        "labels pair by position, so they need no id column and one entry for each of the "
                                + data.rows() + " rows, but there are "
                                + labels.get().size());
            }
            return labels.filter(names -> !String.join("", names).isEmpty())
                    .map(names -> data.labelled(names, "the list of labels"))
                    .orElse(data);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private StoredModel.Origin origin() {
        Map<String, String> all = inputs.isEmpty() ? new TreeMap<>() : options.asMap();
        labelFile.ifPresent(file -> all.put("labelFile", file.toString()));
        group.ifPresent(column -> all.put("group", column));
        all.put("ordered", String.valueOf(ordered));
        return new StoredModel.Origin(
                Objects.requireNonNullElse(Plan.class.getPackage().getImplementationVersion(), "unknown"), seed, all);
    }
}
