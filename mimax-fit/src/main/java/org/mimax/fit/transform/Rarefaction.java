package org.mimax.fit.transform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.mimax.fit.linear.SparseVector;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.table.ViewData;

/**
 * Counts that are thinned at random to one depth, so that neither their mean nor their noise follows a row's total. The test of a time
 * series needs that, since it keeps neighbours together and so cannot exchange the rows of equal depth.
 */
public final class Rarefaction {
    /** All views together give up this share of the rows, the shallowest, so that the others keep more counts. */
    private static final double SHALLOW = 0.2;

    /** A row with under this share of the median total is given up in any case. */
    private static final double FAILED = 0.1;

    /** More counts than so many a column would add little but time. */
    private static final int MOST_PER_COLUMN = 100;

    /** The thinned view, normalised. */
    public final Pipeline pipeline;

    private final double[] totals;
    private final double depth;

    /** Takes one of so many views, of whole counts, as it was given and as it was normalised. */
    public Rarefaction(ViewData given, Pipeline normalised, int views) {
        ViewData counts = Pipeline.find(normalised.steps(), MissingCodes.class)
                .map(codes -> codes.apply(given))
                .orElse(given);
        totals = Pipeline.find(normalised.steps(), LibrarySize.class)
                .orElseThrow()
                .totals(counts.columns);
        double[] sorted =
                Arrays.stream(totals).filter(total -> total > 0).sorted().toArray();
        depth = Math.min(
                Math.max(sorted[(int) (SHALLOW / views * sorted.length)], FAILED * sorted[sorted.length / 2]),
                (double) MOST_PER_COLUMN * counts.width());
        List<NumericColumn> columns = new ArrayList<>(counts.columns);
        IntStream.of(counts.schema.numeric()).parallel().forEach(j -> columns.set(j, thinned(columns.get(j))));
        pipeline = Pipeline.of(counts.with(columns), view -> true, normalised.covariates());
    }

    /** Whether a row has some counts, but too few to reach the common depth. */
    public boolean isShallow(int row) {
        return totals[row] > 0 && totals[row] < depth;
    }

    /** Each count is kept with its row's probability. A column seeds its own draws, so that the order of the columns cannot matter. */
    private NumericColumn thinned(NumericColumn column) {
        SparseVector entries = column.entries();
        SplittableRandom random =
                new SplittableRandom(Arrays.hashCode(entries.values) + 31L * Arrays.hashCode(entries.indices));
        Arrays.setAll(
                entries.values,
                k -> Double.isNaN(entries.values[k])
                        ? Double.NaN
                        : binomial(entries.values[k], depth / totals[entries.indices[k]], random));
        return NumericColumn.of(column.length(), entries, new BitSet());
    }

    /** By the geometric gaps between the successes, so that the time follows the counts that are kept. */
    static double binomial(double trials, double probability, SplittableRandom random) {
        double rate = -Math.log1p(-Math.min(1, probability));
        int successes = -1;
        for (double used = 0; used <= trials; used += 1 + Math.floor(random.nextExponential() / rate)) {
            successes++;
        }
        return successes;
    }
}
