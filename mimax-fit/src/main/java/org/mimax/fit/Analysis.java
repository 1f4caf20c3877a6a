package org.mimax.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.Range;
import org.mimax.api.internal.Dense;
import org.mimax.data.InlierRange;
import org.mimax.data.Memory;
import org.mimax.data.RepeatedRecords;
import org.mimax.fit.files.Cells;
import org.mimax.fit.files.CsvFile;
import org.mimax.fit.files.Dataset;
import org.mimax.fit.files.Limits;
import org.mimax.fit.model.StoredModel;
import org.mimax.fit.search.ColumnScale;
import org.mimax.fit.search.HeldOut;
import org.mimax.fit.search.Search;
import org.mimax.fit.search.Solution;

/** One run of a {@link Fitting}: the test, the fit of all rows, and the learning curve. */
final class Analysis {
    /** The learning curve halves the rows so often, as long as each class could still have this many. */
    private static final int HALVINGS = 5;

    private static final int LEAST_ROWS_PER_CLASS = 3;

    /** Above so many cells the two fits take turns, which halves the memory. */
    private static final double SIDE_BY_SIDE = 4e6;

    private final Dataset data;
    private final Fitting.Options options;
    private final StoredModel.Origin origin;
    private final List<double[][]> views;
    private final List<String> names;
    private final int[] labels;
    private double done;

    Analysis(Dataset data, Fitting.Options options, StoredModel.Origin origin) {
        this.data = data;
        this.options = options;
        this.origin = origin;
        views = data.views().stream().map(view -> view.columns).toList();
        Map<String, String> spellings = new TreeMap<>();
        data.labels().stream()
                .filter(label -> !label.isEmpty())
                .forEach(label -> spellings.putIfAbsent(Cells.folded(label), label));
        names = classNames(List.copyOf(spellings.values()));
        List<String> keys = List.copyOf(spellings.keySet());
        labels = IntStream.range(0, data.rows())
                .map(i -> data.labels().isEmpty() || data.labels().get(i).isEmpty()
                        ? -1
                        : keys.indexOf(Cells.folded(data.labels().get(i))))
                .toArray();
        checkSizes();
    }

    /** The labels' names, and then numbers. */
    private List<String> classNames(List<String> given) {
        int classes = options.classes > 0
                ? options.classes
                : Limits.CLASSES.named("the number of different labels").check(Math.max(2, given.size()));
        if (given.size() > classes) {
            throw new IllegalArgumentException("the labels name " + given.size() + " classes, but " + classes
                    + " were asked for: " + CsvFile.listed(given));
        }
        Stream<String> numbers = IntStream.iterate(given.size() + 1, k -> k + 1)
                .mapToObj(String::valueOf)
                .filter(name -> !given.contains(name));
        return Stream.concat(given.stream(), numbers.limit(classes - given.size()))
                .toList();
    }

    private void checkSizes() {
        Range.of("the number of rows for " + names.size() + " classes", 2 * names.size(), Limits.MOST_ROWS)
                .check(data.rows());
        double bytes = Limits.bytesOfClasses(data.rows(), views.size(), names.size());
        for (Dataset.ViewData view : data.views()) {
            Limits.COLUMNS.check(view.columns.length);
            Limits.SMALLER_SIDE.check(Math.min(data.rows(), view.columns.length));
            if (Arrays.stream(view.columns).noneMatch(column -> ColumnScale.varies(InlierRange.of(column)))) {
                throw new IllegalArgumentException(
                        "every column of " + view.name + " is constant, so it has nothing to learn from");
            }
            bytes += Limits.bytesOfView(data.rows(), view.columns.length);
        }
        Memory.require(bytes, "fitting " + data.rows() + " rows");
    }

    Findings findings() {
        int[] rows = new RepeatedRecords(views.stream().map(Dense::transpose).toList()).kept();
        HeldOut split = new HeldOut(rows, options.ordered, options.seed);
        int[] sizes = IntStream.iterate(split.rest.length, size -> size / 2)
                .limit(options.learningCurve ? HALVINGS + 1 : 1)
                .filter(size -> size == split.rest.length || size >= LEAST_ROWS_PER_CLASS * names.size())
                .toArray();
        Search search = new Search(views, names.size(), labels, work -> advance(work / (sizes.length + 1)));
        IntFunction<Solution> onPart =
                size -> search.run(Arrays.stream(split.rest, 0, size).sorted().toArray(), options.seed);
        List<Solution> solutions;
        if (search.samples(split.rest.length)) {
            // One fit at a time, for the memory.
            solutions = new ArrayList<>(Arrays.stream(sizes).mapToObj(onPart).toList());
            solutions.add(0, search.refine(solutions.get(0), rows));
        } else {
            IntStream fits = IntStream.rangeClosed(0, sizes.length);
            boolean small = (double) data.rows()
                            * views.stream().mapToInt(view -> view.length).sum()
                    < SIDE_BY_SIDE;
            solutions = (small ? fits.parallel() : fits)
                    .mapToObj(k -> k == 0 ? search.run(rows, options.seed) : onPart.apply(sizes[k - 1]))
                    .toList();
        }
        NavigableMap<Integer, HeldOut.Verdict> verdicts = new TreeMap<>();
        IntStream.range(0, sizes.length).forEach(k -> verdicts.put(sizes[k], split.judge(solutions.get(k + 1), views)));
        HeldOut.Verdict verdict = verdicts.lastEntry().getValue();
        Solution solution = solutions.get(0);
        StoredModel model = new StoredModel(
                StoredModel.FORMAT,
                origin,
                new StoredModel.Report(
                        rows.length, split.held.length, verdict.pValue(), verdict.information(), verdict.chance()),
                IntStream.range(0, names.size())
                        .mapToObj(c -> new StoredModel.StoredClass(names.get(c), solution.shares[c]))
                        .toList(),
                IntStream.range(0, views.size())
                        .mapToObj(v -> StoredModel.view(data.views().get(v), solution.classifiers.get(v)))
                        .toList());
        NavigableMap<Integer, Double> curve = new TreeMap<>();
        verdicts.forEach((size, found) -> curve.put(size, found.information()));
        Findings findings = new Findings(
                model,
                new Description(data, solution, rows.length, options.ordered),
                options.learningCurve ? curve : new TreeMap<>());
        options.progress.accept(1);
        return findings;
    }

    /** A sample that has to grow does its work again, so the share is capped. */
    private synchronized void advance(double work) {
        done += work;
        options.progress.accept(Math.min(0.99, done));
    }
}
