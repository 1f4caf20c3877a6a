package org.mimax.fit.validation;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.data.PermutationTest;
import org.mimax.data.Series;
import org.mimax.fit.linear.Decomposition;
import org.mimax.fit.linear.DenseMatrix;
import org.mimax.fit.linear.Matrix;
import org.mimax.fit.model.FittedModel;
import org.mimax.fit.table.Dataset;
import org.mimax.fit.table.Limits;
import org.mimax.fit.table.Message;
import org.mimax.fit.table.Names;
import org.mimax.fit.table.ViewData;
import org.mimax.fit.transform.LibrarySize;
import org.mimax.fit.transform.Pipeline;
import org.mimax.fit.transform.Rarefaction;
import org.mimax.fit.transform.ScaledRows;

/** Chooses the design that the rows call for, and tests under it whether the views are independent. It needs no fit. */
public final class Independence {
    /** More rows are sampled. */
    private static final int MOST_ROWS = 20_000;

    /** With fewer values that differ from the one before, a column may be in order by chance. */
    private static final int TELLS_ORDER = 10;

    /** A test that cannot reach this p-value would hardly ever reach 0.05. */
    private static final double LEAST_USEFUL = 1.0 / 30;

    /** Where the diversity of counts has a trend in both views, small p-values were measured to come about so many times too often. */
    private static final int TREND_MARGIN = 3;

    /** The rows that count, and how they depend on each other. */
    final int[] rows;

    final RowDesign design;
    private final List<Pipeline> views;

    private final Strata strata;
    private final boolean ordered;
    /** The views as they were given, and the numbers of those that are counts of unequal depth. */
    private final List<ViewData> raw;

    private final List<Integer> unequal;

    /** For each view that is sorted by a column, though only their order pairs the rows: that column. */
    private final List<String> sortedBy;

    /** Adds a notice to the data for what it allows for unasked. */
    public Independence(Dataset given, List<Pipeline> views, boolean ordered) {
        this.views = views;
        this.ordered = ordered;
        Dataset data = given.with(views.stream().map(Pipeline::view).toList());
        rows = data.distinctRows();
        NavigableMap<Integer, double[]> depths = new TreeMap<>();
        IntStream.range(0, views.size())
                .forEach(v -> Pipeline.find(views.get(v).steps(), LibrarySize.class)
                        .ifPresent(
                                step -> depths.put(v, step.totals(given.views().get(v).columns))));
        strata = new Strata(data, depths);
        raw = given.views();
        unequal = depths.keySet().stream()
                .filter(v -> Arrays.stream(depths.get(v))
                                .filter(total -> total > 0)
                                .distinct()
                                .count()
                        > 1)
                .toList();
        sortedBy = ordered
                        || !data.samples().ids().isEmpty()
                        || data.samples().rows().size() == 1
                ? List.of()
                : given.views().stream()
                        .flatMap(view -> sortedBy(view).stream())
                        .toList();
        int[] joined = IntStream.range(0, data.rows()).toArray();
        if (data.groups().isPresent()) {
            design = new GroupedRows(data.groups().get(), strata);
        } else if (ordered) {
            design = new OrderedRows(joined, strata, Series.CERTAIN);
        } else {
            Optional<OrderedRows> series = series(
                    Stream.concat(data.samples().rows().stream(), Stream.of(joined)),
                    strata,
                    data.samples().hasDates() ? Series.LIKELY : Series.POSSIBLE);
            series.ifPresent(found -> data.notices()
                    .add(Message.of(
                            "tested the rows as a time series, since consecutive rows are alike in two views")));
            design = series.isPresent() ? series.get() : new IndependentRows(strata);
        }
    }

    /** The first of some orders in which two views are serial.  */
    private Optional<OrderedRows> series(Stream<int[]> orders, Strata strata, Series series) {
        return orders.map(IntBuffer::wrap)
                .distinct()
                .flatMap(times -> {
                    // A slow drift shows only over all rows, and the likeness of neighbours only in consecutive ones.
                    int[] all = new OrderedRows(times.array(), strata, series).sampleOrder(rows);
                    return Stream.of(Dense.pick(all, Series.spaced(all.length)), first(all, Series.ROWS_TO_TELL))
                            .limit(all.length > Series.ROWS_TO_TELL ? 2 : 1)
                            .flatMap(some -> series
                                    .seenIn(views.parallelStream()
                                            .map(view -> components(view, some, false))
                                            .map(own -> unequal.isEmpty() ? own : directions(own))
                                            .toList())
                                    .stream())
                            .map(seen -> new OrderedRows(times.array(), strata, seen));
                })
                .findFirst();
    }

    /** Shallow rows are noisy in all views at once, and would pass for many small classes if they kept their lengths. */
    private static double[][] directions(double[][] rows) {
        return Each.row(rows, Dense::unitOrZero);
    }

    private static Optional<String> sortedBy(ViewData view) {
        return IntStream.range(0, view.width())
                .filter(j -> !view.columns.get(j).isSparse() && isSorted(view.column(j)))
                .mapToObj(j -> view.schema.name() + " is sorted by "
                        + Names.quoted(view.feature(j).column()))
                .findFirst();
    }

    private static boolean isSorted(double[] column) {
        int rises = 0;
        int falls = 0;
        double before = Double.NaN;
        for (int i = 0; i < column.length && (rises == 0 || falls == 0); i++) {
            rises += column[i] > before ? 1 : 0;
            falls += column[i] < before ? 1 : 0;
            before = Double.isNaN(column[i]) ? before : column[i];
        }
        return (rises == 0 || falls == 0) && rises + falls >= TELLS_ORDER;
    }

    private static int[] first(int[] rows, int most) {
        return Arrays.copyOf(rows, Math.min(rows.length, most));
    }

    /** For each sample, a number that is the same for those that are alike in their group, their covariates, their depth and their time. */
    int[] strata(int view) {
        int[] blocks = design.blocks(strata.rows());
        int[] numbers = new int[blocks.length];
        List<int[]> parts = strata.coarse(view, i -> blocks[i]);
        IntStream.range(0, parts.size())
                .forEach(k -> Arrays.stream(parts.get(k)).forEach(i -> numbers[i] = k));
        return numbers;
    }

    /** The verdict. The curved views, if any are given, add their kernel features. */
    public Verdict verdict(List<Pipeline> curved, long seed) {
        if (sortedBy.size() >= 2) {
            return Verdict.withheld(Message.of(
                            String.join(" and ", sortedBy)
                                    + ", so their rows would look related even if they were not. Give the tables a column of ids.")
                    .hint(" If the rows are in time order, give %s.", "ordered", ""));
        }
        return unequal.isEmpty() || !(design instanceof OrderedRows)
                ? verdict(views, curved, rows, false, seed)
                : ofRarefied(!curved.isEmpty(), seed);
    }

    /** The verdict for a time series of counts. */
    private Verdict ofRarefied(boolean curved, long seed) {
        if (unequal.stream()
                .anyMatch(v ->
                        !Pipeline.find(views.get(v).steps(), LibrarySize.class).orElseThrow().isWhole)) {
            return Verdict.withheld(
                    Message.of(
                            "the rows are a time series whose totals differ, and its test needs whole counts. Give the raw counts."));
        }
        List<Pipeline> rarefied = new ArrayList<>(views);
        int[] deep = rows;
        for (int v : unequal) {
            Rarefaction thinned = new Rarefaction(raw.get(v), views.get(v), views.size());
            rarefied.set(v, thinned.pipeline);
            deep = Arrays.stream(deep).filter(i -> !thinned.isShallow(i)).toArray();
        }
        Verdict verdict = verdict(
                rarefied,
                curved
                        ? rarefied.stream()
                                .map(view -> view.curved(Optional.empty()))
                                .toList()
                        : List.of(),
                deep,
                true,
                seed);
        if (!ordered && verdict.pValue() > FittedModel.Summary.DOUBTFUL) {
            return Verdict.withheld(Message.of(
                            "consecutive rows are alike, and nothing shared was found beyond that. If the rows are only sorted by their kind, shuffle them.")
                    .hint(" If they are in time order, give %s", "ordered", "")
                    .hint("; if several belong to one subject, give %s.", "group", "COLUMN"));
        }
        return verdict;
    }

    /** On some of the rows. */
    private Verdict verdict(List<Pipeline> plain, List<Pipeline> curved, int[] some, boolean rarefied, long seed) {
        int[] order = first(design.sampleOrder(some), MOST_ROWS);
        // The start of a series is too short to show how it must be whitened.
        if (order.length > PermutationTest.GLANCE_ROWS && !(design instanceof OrderedRows)) {
            for (RowDesign.Part part : tests(plain, first(order, PermutationTest.GLANCE_ROWS), false)) {
                if (part.test().isObvious(seed)) {
                    return Verdict.of(
                            PermutationTest.LEAST, part.basis() + ", so the other rows were not needed for the test");
                }
            }
        }
        // A test that cannot show anything is left out, and so costs no Bonferroni correction.
        List<RowDesign.Part> parts = tests(curved.isEmpty() ? plain : curved, order, true).stream()
                .filter(part -> part.test().least() <= LEAST_USEFUL)
                .toList();
        if (parts.isEmpty()) {
            return Verdict.withheld(
                    Message.of(
                            "too few rows can be exchanged for any small p. That takes more rows, or more of them in each group and batch."));
        }
        double least = parts.stream()
                .mapToDouble(part -> part.test().pValue(seed))
                .min()
                .orElseThrow();
        Verdict verdict = Verdict.of(
                Math.min(1, (rarefied ? TREND_MARGIN : 1) * parts.size() * least),
                (order.length < some.length ? "a sample of " : some.length < rows.length ? "the deepest " : "all ")
                        + parts.stream().map(RowDesign.Part::basis).collect(Collectors.joining(" and on "))
                        + (rarefied ? " of counts that were thinned to one depth" : ""));
        return verdict.isShared() || sortedBy.isEmpty()
                ? verdict
                : new Verdict(
                        verdict.pValue(),
                        Message.of(verdict.sentence().text() + " But " + sortedBy.get(0)
                                + ": if it was sorted by itself, its rows are paired wrongly."));
    }

    private List<RowDesign.Part> tests(List<Pipeline> all, int[] some, boolean whole) {
        return design.tests(
                some,
                all.parallelStream().map(view -> components(view, some, whole)).toList());
    }

    /** A view's principal components in some rows: all that can be found in time, or only the leading ones. An absent row has zeros. */
    private static double[][] components(Pipeline view, int[] rows, boolean whole) {
        int[] present = view.present(rows);
        int[] own = Dense.pick(rows, present);
        Matrix matrix = new ScaledRows(view, own).matrix;
        if (view.nystrom().isPresent()) {
            double[][] straight = scores(matrix, false);
            double[][] kernel = view.nystrom().get().features(view.inputs(own));
            double[] mean = Dense.transposeTimes(kernel, Each.value(new double[own.length], zero -> 1.0 / own.length));
            matrix = new DenseMatrix(IntStream.range(0, own.length)
                    .mapToObj(k -> {
                        Dense.add(kernel[k], -1, mean);
                        return Dense.joined(straight[k], kernel[k]);
                    })
                    .toArray(double[][]::new));
        }
        double[][] scores = scores(matrix, whole);
        double[][] all = new double[rows.length][scores[0].length];
        IntStream.range(0, own.length).filter(k -> view.view().has(own[k])).forEach(k -> all[present[k]] = scores[k]);
        return all;
    }

    /** Their mean squared length is 1. */
    private static double[][] scores(Matrix matrix, boolean whole) {
        Decomposition found = Decomposition.of(
                matrix,
                matrix.width() <= Decomposition.LEADING || (whole && Limits.isExact(matrix.rows(), matrix.width())));
        double[] lengths = Each.value(found.eigenvalues, Math::sqrt);
        return Each.row(found.scores, row -> Dense.hadamard(row, lengths));
    }
}
