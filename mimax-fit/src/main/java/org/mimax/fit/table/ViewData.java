package org.mimax.fit.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;

/** The cells of one view, with NaN for an empty one. A row of nothing else is absent. */
public final class ViewData {
    /** Where a view came from: how many columns its file has, whether they have names, and each row's place for a message. */
    public record Source(String name, int width, boolean named, IntFunction<String> place) {}

    /** Differences between larger numbers would overflow. */
    public static final double LARGEST = 1e300;

    /** A column that spreads over no more units in its last place than this is constant but for rounding. */
    private static final double CONSTANT_ULPS = 8;

    /** A narrower column's weights would not fit in a double. */
    private static final double NARROWEST = 1e-250;

    public final Source source;
    public final List<Feature> features;
    public final List<ColumnCells> columns;
    private final BitSet present = new BitSet();

    public ViewData(Source source, List<Feature> features, List<ColumnCells> columns) {
        this.source = source;
        this.features = features;
        this.columns = columns;
        for (int j = 0; j < width() && present.cardinality() < rows(); j++) {
            double[] cells = column(j);
            for (int i = present.nextClearBit(0); i < cells.length; i = present.nextClearBit(i + 1)) {
                present.set(i, !Double.isNaN(cells[i]));
            }
        }
    }

    /** The share of the cells that are not 0, in the rows that have the view. An empty one may be filled, and so counts. */
    public double density() {
        return share(column -> column.listed - (rows() - present.cardinality()));
    }

    boolean hasGaps() {
        return density() > share(column -> column.filled);
    }

    private double share(ToDoubleFunction<ColumnCells> count) {
        return columns.stream().mapToDouble(count).sum() / Math.max(1, present.cardinality()) / width();
    }

    /** For each row two numbers, which only equal rows share. */
    double[][] fingerprints() {
        long[] sums = new long[rows()];
        for (int j = 0; j < width(); j++) {
            int place = j;
            columns.get(j).forEach((i, cell) -> sums[i] += ColumnCells.hash(place, cell));
        }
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

    /** Copies a view that is given as rows. */
    static ViewData of(String name, double[][] rows) {
        int width = Limits.COLUMNS.check(rows[0].length);
        IntStream.range(0, rows.length).forEach(i -> checkRow(rows[i], width, () -> "row " + i + " of " + name));
        return new ViewData(
                new Source(name, width, false, i -> "row " + i),
                IntStream.range(0, width)
                        .mapToObj(j -> new Feature("column " + (j + 1), j, Optional.empty()))
                        .toList(),
                Stream.of(Dense.transpose(rows)).map(ColumnCells::of).toList());
    }

    /** Rows and columns are named counting from 0. */
    public static void checkRow(double[] row, int width, Supplier<String> place) {
        if (row.length != width) {
            throw new IllegalArgumentException(place.get() + " must have " + width + " columns, but has " + row.length);
        }
        for (int j = 0; j < width; j++) {
            if (Math.abs(row[j]) > LARGEST) {
                throw new IllegalArgumentException(place.get() + " has " + row[j] + " in column " + j
                        + " (counting from 0); a cell must be below 1e300, or NaN if it is empty");
            }
        }
    }

    public static boolean varies(double low, double high) {
        return high - low > Math.max(NARROWEST, CONSTANT_ULPS * Math.ulp(Math.max(-low, high)));
    }

    public int rows() {
        return columns.get(0).length;
    }

    public int width() {
        return columns.size();
    }

    /** Not to be changed. */
    public double[] column(int j) {
        return columns.get(j).all();
    }

    public double[] row(int i) {
        double[] row = new double[width()];
        for (int j = 0; j < row.length; j++) {
            row[j] = columns.get(j).get(i);
        }
        return row;
    }
}
