package org.mimax.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Interruption;
import org.mimax.api.internal.Range;
import org.mimax.data.OpenBlas;
import org.mimax.fit.io.Input;
import org.mimax.fit.io.Inputs;
import org.mimax.fit.io.WholeTable;
import org.mimax.fit.model.FittedModel;
import org.mimax.fit.table.Axis;
import org.mimax.fit.table.Column;
import org.mimax.fit.table.CopyOnChange;
import org.mimax.fit.table.Dataset;
import org.mimax.fit.table.Header;
import org.mimax.fit.table.InputException;
import org.mimax.fit.table.Join;
import org.mimax.fit.table.Limits;
import org.mimax.fit.table.Message;
import org.mimax.fit.table.Names;
import org.mimax.fit.table.ReadOptions;
import org.mimax.fit.table.Study;
import org.mimax.fit.table.Table;
import org.mimax.fit.table.ValueParser;
import org.mimax.fit.table.ViewData;
import org.mimax.fit.transform.LibrarySize;
import org.mimax.fit.transform.Pipeline;
import org.mimax.fit.validation.Independence;
import org.mimax.fit.validation.Request;
import org.mimax.fit.validation.ValidatedFit;
import org.mimax.fit.validation.Validation;

/** All that a {@link Fitting} has been told, and the way of its data through the packages. Only a fresh copy is changed. */
final class Plan extends CopyOnChange<Plan> {
    /** The names under which labels and groups that come as arrays are columns. */
    static final String LABELS = "(labels)";

    static final String GROUPS = "(groups)";

    /** Without a number of classes, up to so many are tried, as long as each could have so many rows. */
    private static final int MOST_TRIED = 20;

    private static final int ROWS_PER_CLASS = 8;

    /** The memory of a fit is judged before its labels are read, for so many classes. */
    private static final int LIKELY_LABELS = 50;

    final Inputs inputs;
    final FileOptions options;

    /** Whether the views are bare arrays, whose model takes rows of their whole width. */
    boolean ofArrays;

    Optional<Input> labelFile = Optional.empty();
    Optional<String> labelColumn = Optional.empty();
    Optional<String> group = Optional.empty();
    List<String> removed = List.of();
    List<String> required = List.of();

    /** Labels, groups and covariates that come as arrays, with a text for each row. */
    Map<String, List<String>> given = Map.of();

    /** Counting from 1. Nothing stands for those that look like counts. */
    Optional<List<Integer>> counts = Optional.empty();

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

    Plan(List<Input> files, FileOptions options) {
        this.options = options;
        inputs = Inputs.of(files, options.reading, List.of(), List.of());
        if (inputs.views() == 1) {
            throw new InputException("a fit compares at least two views of the same samples, but got only "
                            + inputs.files().get(0)
                            + "; give a second file, or two sheets or parts of this one as FILE:PART")
                    .hint(", or give %s for each view of one wide table", "split", "PATTERN");
        }
        Limits.VIEWS.check(inputs.views());
    }

    /** Labels without any entry take back the earlier ones. */
    void give(String name, List<String> texts) {
        given = new LinkedHashMap<>(given);
        given.put(name, texts);
        given.remove(LABELS, List.of());
    }

    /** Runs work on no more threads than were allowed, and stops it if this thread is interrupted. */
    <T> T onThreads(Supplier<T> work) {
        return onThreads(threads, work);
    }

    static <T> T onThreads(int threads, Supplier<T> work) {
        Interruption.check();
        // Parallel streams run in the pool that they are started from.
        ForkJoinPool pool = new ForkJoinPool(threads);
        try {
            Future<T> result = pool.submit(work::get);
            return Interruption.await(result::get);
        } catch (RuntimeException e) {
            throw original(e);
        } finally {
            pool.shutdownNow();
        }
    }

    /** The pool wraps an exception from another thread in a copy of its own, which has lost the message. */
    private static RuntimeException original(RuntimeException e) {
        return e.getCause() instanceof RuntimeException cause
                        && cause.getClass() == e.getClass()
                        && cause.toString().equals(e.getMessage())
                ? original(cause)
                : e;
    }

    double pValue() {
        Dataset data = dataset();
        List<Pipeline> plain = pipelines(data, 2, 2);
        return new Independence(data, plain, ordered)
                .verdict(curved(data, plain), seed)
                .pValue();
    }

    private List<Pipeline> pipelines(Dataset data, int count, int most) {
        Limits.checkMemory(data, most);
        List<Pipeline> plain = IntStream.range(0, inputs.views())
                .mapToObj(v -> Pipeline.of(
                        data.views().get(v),
                        view -> isCounts(view, v + 1, data),
                        data.covariates().columns()))
                .toList();
        Limits.checkRows(data.with(plain.stream().map(Pipeline::view).toList()), count);
        return plain;
    }

    Findings run() {
        progress.accept(0);
        Dataset data = dataset();
        required.forEach(name -> column(data, name));
        int named = data.labels().names.size();
        if (classes > 0 && named > classes) {
            throw new InputException("the labels name " + named + " classes, but " + classes + " were asked for: "
                    + Names.listed(data.labels().names));
        }
        int least = Math.max(Math.max(2, leastClasses), named);
        boolean isOpen = classes == 0 && named < 2;
        int most = Math.max(
                least,
                isOpen
                        ? Math.min(
                                MOST_TRIED,
                                (int) IntStream.range(0, data.rows())
                                                .filter(data::teaches)
                                                .count()
                                        / ROWS_PER_CLASS)
                        : classes);
        List<Pipeline> plain = pipelines(data, isOpen ? least : most, most);
        List<Pipeline> curved = curved(data, plain);
        Request request = new Request(
                IntStream.rangeClosed(least, most).boxed().toList(),
                isOpen,
                Stream.of(boundary == Boundary.CURVED ? List.<Pipeline>of() : plain, curved)
                        .filter(views -> !views.isEmpty())
                        .toList(),
                refits,
                seed,
                learningCurve);
        double[] done = {0};
        Independence test = new Independence(data, plain, ordered);
        Validation validation = new Validation(data, test, test.verdict(curved, seed), request, work -> {
            synchronized (done) {
                // A sample that has to grow does its work again, so the share is capped.
                done[0] += work;
                progress.accept(Math.min(0.99, done[0]));
            }
        });
        ValidatedFit fit = validation.run();
        FittedModel model = new FittedModel(
                origin(data),
                new FittedModel.Summary(
                        fit.rows(),
                        fit.heldOut().get(0).length,
                        fit.verdict().pValue(),
                        fit.information().value(),
                        fit.information().chance(),
                        fit.verdict().sentence().text()),
                data.labels().classNames(fit.ensemble().shares.length, firstClass),
                data.views().stream().map(view -> view.schema).toList(),
                data.covariates().features(),
                fit.ensemble());
        Findings findings = new Findings(this, model, data, fit);
        progress.accept(1);
        return findings;
    }

    /** A column of the labels, the metadata or a view. */
    Column column(Dataset data, String name) {
        return Names.has(labelColumn.stream().toList(), name)
                ? ValueParser.verbatim(Arrays.stream(data.labels().classes)
                        .mapToObj(c -> c < 0 ? "" : data.labels().names.get(c))
                        .toList())
                : data.column(name);
    }

    /** The views with curved boundaries; none if those are not tried. */
    private List<Pipeline> curved(Dataset data, List<Pipeline> plain) {
        if (boundary == Boundary.BEST
                && data.views().stream().anyMatch(view -> view.width() > Limits.MOST_CURVED_COLUMNS)) {
            data.notices()
                    .add(Message.of("tried no curved boundary, since a view has over " + Limits.MOST_CURVED_COLUMNS
                            + " columns"));
            return List.of();
        }
        if (boundary == Boundary.LINEAR) {
            return List.of();
        }
        Limits.checkCurved(data);
        return plain.parallelStream().map(view -> view.curved(data.groups())).toList();
    }

    private boolean isCounts(ViewData view, int number, Dataset data) {
        if (counts.isEmpty() && LibrarySize.isCounts(view)) {
            data.notices()
                    .add(Message.of(view.schema.name()
                                    + ": normalised its rows by their totals, since it has counts of unequal depth")
                            .hint("; %s overrules that", "counts", Set.of()));
            return true;
        }
        return counts.orElse(List.of()).contains(number);
    }

    /** Refuses options that do not go together, before anything is read. */
    private void check() {
        if (ordered && (group.isPresent() || given.containsKey(GROUPS))) {
            throw new InputException(
                    "rows are either in one time order or in independent groups, not both; a group may be a time series");
        }
        if ((given.containsKey(LABELS) && labelColumn.isPresent())
                || (given.containsKey(GROUPS) && group.isPresent())) {
            throw new InputException("labels or groups come either as an array or as a column, not both");
        }

        counts.orElse(List.of())
                .forEach(view -> Range.of("the number of a view of counts", 1, inputs.views())
                        .check(view.intValue()));
        inputs.checkPipes(Stream.concat(labelFile.stream(), options.metadata.stream()));
    }

    /** Reads, joins and encodes. */
    Dataset dataset() {
        check();
        OpenBlas.loadEarly();
        List<String> verbatim = Stream.of(inputs.options().ids.stream(), labelColumn.stream(), group.stream())
                .flatMap(names -> names)
                .toList();
        Inputs files = new Inputs(
                inputs.files(), inputs.options().with(copy -> copy.isVerbatim = name -> Names.has(verbatim, name)));
        int likely = classes > 0
                ? classes
                : labelFile.isEmpty() && labelColumn.isEmpty() && !given.containsKey(LABELS)
                        ? MOST_TRIED
                        : LIKELY_LABELS;
        List<Table> tables = files.each(k -> WholeTable.read(
                files.files().get(k), files.optionsOf(k), files.files().size(), likely));
        ReadOptions ofLabels = files.optionsOfMetadata().with(copy -> {
            copy.header = Optional.of(!copy.ids.isEmpty() || labelColumn.isPresent());
            copy.expectedNames = Stream.concat(copy.expectedNames.stream(), labelColumn.stream())
                    .toList();
            copy.isVerbatim = name -> true;
        });
        List<Table> sides = new ArrayList<>();
        given.forEach((name, texts) -> sides.add(tableOf(name, texts)));
        options.metadata.ifPresent(input -> sides.add(input.read(files.optionsOfMetadata())));
        Table.annotationsOf(tables).forEach(sides::add);
        Study study = new Study(
                sides,
                labelFile.map(input -> input.read(ofLabels)),
                labelColumn.or(() -> Optional.of(LABELS).filter(given::containsKey)),
                group.or(() -> Optional.of(GROUPS).filter(given::containsKey)),
                Stream.concat(
                                removed.stream(),
                                given.keySet().stream().filter(name -> !name.equals(LABELS) && !name.equals(GROUPS)))
                        .distinct()
                        .toList());
        return Dataset.of(tables, files.options(), study, ordered ? Join.Order.IN_TIME : Join.Order.SORTED);
    }

    private Table tableOf(String name, List<String> texts) {
        Column column = ValueParser.plain(inputs.options().missing).column(texts, true);
        Table table = new Table(
                "the array " + Names.quoted(name),
                Header.of(List.of(name)),
                List.of(column),
                Axis.counting("row", 0, texts.size()),
                Axis.counting("column", 0, 1));
        table.isMatrix = true;
        return table;
    }

    private FittedModel.Origin origin(Dataset data) {
        Map<String, String> all = ofArrays ? new TreeMap<>(Map.of(Model.ARRAYS, "true")) : options.asMap();
        if (!data.samples().idNames().isEmpty()) {
            all.putIfAbsent("id", String.join("\n", data.samples().idNames()));
        }
        labelFile.ifPresent(file -> all.put("labelFile", file.toString()));
        labelColumn.ifPresent(column -> all.put("labelColumn", column));
        group.ifPresent(column -> all.put("group", column));
        all.put("ordered", String.valueOf(ordered));
        return new FittedModel.Origin(
                Objects.requireNonNullElse(Plan.class.getPackage().getImplementationVersion(), "unknown"), seed, all);
    }
}
