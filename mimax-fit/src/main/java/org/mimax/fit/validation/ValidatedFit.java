package org.mimax.fit.validation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.mimax.data.JointClasses;
import org.mimax.fit.features.Ensemble;
import org.mimax.fit.features.Pipeline;
import org.mimax.fit.search.Search;
import org.mimax.fit.search.Solution;
import org.mimax.fit.table.Dataset;
import org.mimax.fit.table.ViewData;

/**
 * A fit of all rows, and the test of a fit of some on the others.
 *
 * @param rows how many were fitted, which leaves out records that were entered again, and rows that teach nothing
 * @param learningCurve the held-out information by the rows fitted, if it was asked for
 */
public record ValidatedFit(
        Ensemble ensemble, int rows, Holdout.Verdict verdict, NavigableMap<Integer, Double> learningCurve) {
    /** The learning curve halves the rows so often, as long as each class could still have this many. */
    private static final int HALVINGS = 5;

    private static final int LEAST_ROWS_PER_CLASS = 3;

    /** Above so many cells the fits take turns, which halves the memory. */
    private static final double SIDE_BY_SIDE = 4e6;

    /** The listener hears of each share of the work that is done, on any thread. */
    public static ValidatedFit of(
            Dataset data,
            List<Pipeline> views,
            int classes,
            RowDesign design,
            long seed,
            boolean withCurve,
            DoubleConsumer progress) {
        int[] rows = data.distinctRows();
        Holdout split = design.split(rows, seed);
        int[] sizes = IntStream.iterate(split.rest.length, size -> size / 2)
                .limit(withCurve ? HALVINGS + 1 : 1)
                .filter(size -> size == split.rest.length || size >= LEAST_ROWS_PER_CLASS * classes)
                .toArray();
        Search search = new Search(
                views,
                classes,
                data.labels(),
                data.study().groups(),
                work -> progress.accept(work / (sizes.length + 1)));
        IntFunction<Solution> onPart =
                k -> search.run(Arrays.stream(split.rest, 0, sizes[k]).sorted().toArray(), seed);
        List<Solution> solutions = new ArrayList<>();
        if (search.areEnough(split.rest.length)) {
            IntStream.range(0, sizes.length).mapToObj(onPart).forEach(solutions::add);
            solutions.add(0, search.after(solutions.get(0), sizes[0], rows, seed));
        } else {
            IntStream fits = IntStream.rangeClosed(0, sizes.length);
            double cells = (double) data.rows()
                    * data.views().stream().mapToInt(ViewData::width).sum();
            solutions.addAll((cells < SIDE_BY_SIDE ? fits.parallel() : fits)
                    .mapToObj(k -> k == 0 ? search.run(rows, seed) : onPart.apply(k - 1))
                    .toList());
        }
        List<Holdout.Verdict> verdicts = solutions.stream()
                .skip(1)
                .map(part -> split.judge(part.ensemble(), solutions.get(0).ensemble(), search.views(), rows))
                .toList();
        NavigableMap<Integer, Double> curve = new TreeMap<>();
        IntStream.range(0, withCurve ? sizes.length : 0)
                .forEach(k -> curve.put(sizes[k], verdicts.get(k).information()));
        return new ValidatedFit(
                solutions.get(0).ensemble(), rows.length, verdicts.get(0), Collections.unmodifiableNavigableMap(curve));
    }

    /** How two views' classes go together on the held-out rows; the views are counted from 0. */
    public JointClasses agreement(int first, int second) {
        return JointClasses.of(verdict.classes().get(first), verdict.classes().get(second), ensemble.shares.length);
    }

    public int heldOutRows() {
        return verdict.classes().get(0).length;
    }
}
