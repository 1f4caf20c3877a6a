package org.mimax.fit.validation;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.mimax.data.PermutationTest;
import org.mimax.data.Series;

/**
 * Rows in time order, whose neighbours may be alike. They are whitened, and rearranged in long runs.
 */
final class OrderedRows implements RowDesign {
    /** Whole stretches of time are held out, or their rows would inherit a fit's chance agreement from their neighbours. */
    private static final int STRETCHES = 16;

    /** Each sample's place in time. The place −1, of a sample that the file lacks, comes last. */
    private final int[] times;

    private final Strata strata;
    private final Series series;

    OrderedRows(int[] times, Strata strata, Series series) {
        this.times = times;
        this.strata = strata;
        this.series = series;
    }

    @Override
    public Holdout split(int[] rows, long seed) {
        int[] inTime = sampleOrder(rows);
        int[] stretches = new int[times.length];
        IntStream.range(0, inTime.length)
                .forEach(k -> stretches[inTime[k]] = (int) ((long) k * STRETCHES / inTime.length));
        return new GroupedRows(stretches, strata).split(rows, seed);
    }

    @Override
    public int[] sampleOrder(int[] rows) {
        return Arrays.stream(rows)
                .boxed()
                .sorted(Comparator.comparingLong(i -> Integer.toUnsignedLong(times[i])))
                .mapToInt(i -> i)
                .toArray();
    }

    @Override
    public List<Part> tests(int[] rows, List<double[][]> views) {
        return List.of(new Part(
                new PermutationTest(series.whitened(views), strata.ofRows(rows, i -> 0, series.run(views))),
                rows.length + " rows as a time series"));
    }
}
