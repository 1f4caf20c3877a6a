package org.mimax.fit.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The features of one view for each sample, with NaN for a missing value. A sample that has nothing else lacks the view. */
public final class ViewData {
    /** A column that spreads over no more units in its last place than this is constant but for rounding. */
    private static final double CONSTANT_ULPS = 8;

    /** A narrower column's weights would not fit in a double. */
    private static final double NARROWEST = 1e-250;

    public final ViewSchema schema;
    public final List<NumericColumn> columns;

    /** Where a user finds each sample. */
    public final Axis places;

    private final BitSet present;

    /** Each column's missing values before any were imputed. */
    private List<BitSet> gaps;

    public ViewData(ViewSchema schema, List<NumericColumn> columns, Axis places) {
        this.schema = schema;
        this.columns = columns;
        this.places = places;
        present = (BitSet) columns.get(0).missing().clone();
        columns.forEach(column -> present.and(column.missing()));
        present.flip(0, rows());
        gaps = Table.lazily(columns.size(), j -> columns.get(j).missing());
    }

    public ViewData with(List<NumericColumn> others) {
        return new ViewData(schema, others, places);
    }

    /** This view with its gaps filled. It remembers where they were. */
    public ViewData imputed(List<NumericColumn> filled) {
        ViewData view = with(filled);
        view.gaps = List.copyOf(gaps);
        return view;
    }

    /** The rows in which a column's value is missing or imputed. Not to be changed. */
    public BitSet gaps(int j) {
        return gaps.get(j);
    }

    /** The share of the values that are not 0, among the samples that have the view. A missing one may be imputed, and so counts. */
    public double density() {
        return share(column -> column.listed() - (rows() - present.cardinality()));
    }

    boolean hasGaps() {
        return density() > share(column -> column.nonZero);
    }

    private double share(ToDoubleFunction<NumericColumn> count) {
        return columns.stream().mapToDouble(count).sum() / Math.max(1, present.cardinality()) / width();
    }

    /** For each row two numbers, which only equal rows share. */
    double[][] fingerprints() {
        long[] sums = new long[rows()];
        IntStream.range(0, width())
                .forEach(j -> columns.get(j).forEach((i, value) -> sums[i] += NumericColumn.hash(j, value)));
        return Arrays.stream(sums)
                .mapToObj(sum -> new double[] {(int) sum, (int) (sum >> 32)})
                .toArray(double[][]::new);
    }

    public boolean has(int row) {
        return present.get(row);
    }

    public int[] presentRows() {
        return present.stream().toArray();
    }

    public static boolean varies(double low, double high) {
        return high - low > Math.max(NARROWEST, CONSTANT_ULPS * Math.ulp(Math.max(-low, high)));
    }

    public int rows() {
        return columns.get(0).length();
    }

    public int width() {
        return columns.size();
    }

    public Feature feature(int j) {
        return schema.features().get(j);
    }

    /** Not to be changed. */
    public double[] column(int j) {
        return columns.get(j).values();
    }
}
