package org.mimax.fit.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mimax.api.internal.Range;
import org.mimax.data.Memory;
import org.mimax.fit.linear.Decomposition;

/** The largest tables that a fit takes, and the memory that it needs for them. */
public final class Limits {
    public static final Range VIEWS = Range.of("the number of views", 2, 50);
    public static final int MOST_CLASSES = 200;
    public static final Range CLASSES = Range.of("the number of classes", 2, MOST_CLASSES);
    public static final int MOST_ROWS = 10_000_000;
    private static final int LEAST_ROWS = 8;
    public static final Range ROWS = Range.of("the number of rows", LEAST_ROWS, MOST_ROWS);
    public static final int MOST_COLUMNS = 1_000_000;
    public static final Range COLUMNS = Range.of("the number of columns", 1, MOST_COLUMNS);

    /** A view that is not sparse may have only so many. */
    private static final int MOST_DENSE_COLUMNS = 100_000;

    /** A view with no more rows or columns than this is decomposed whole, and so is one that needs no more work than this. */
    private static final int NARROW = 500;

    private static final double EXACT_WORK = Math.pow(2500, 3);

    /** The landmarks of a curved boundary hold every value. */
    public static final int MOST_CURVED_COLUMNS = 10_000;

    /** A curved boundary is fitted to so many rows at most, since each has a feature for every landmark. */
    public static final int MOST_CURVED_ROWS = 8000;

    /** A curved boundary has at most so many landmarks. They suffice for Becker and Hinton's stereo task with 20 inputs. */
    public static final int MOST_LANDMARKS = 1000;

    /** Clear classes are learnt from rows that have so many values of a sparse view, since more would add little but memory. */
    private static final double MOST_ENTRIES = 5e7;

    private static final int LARGE_ARRAY = 65_000;

    /** What a sparse column takes for a value that is not 0, and by itself. */
    private static final int ENTRY_BYTES = 12;

    private static final int COLUMN_BYTES = 150;

    private Limits() {}

    /** Whether all components of a view of this size are found, in a time that is cubic in its smaller side. */
    public static boolean isExact(int rows, int width) {
        double side = Math.min(rows, width);
        return side <= NARROW || rows * side * side <= EXACT_WORK;
    }

    /** Whether finding all components is quicker than iterating, even for a fit that needs only a few iterations. */
    public static boolean isNarrow(int rows, int width) {
        return Math.min(rows, width) <= NARROW;
    }

    /** From how many rows of a view clear classes are learnt at most. */
    public static int mostRowsLearnt(int width, double density) {
        return density < NumericColumn.SPARSE ? (int) Math.min(MOST_ROWS, MOST_ENTRIES / (width * density)) : MOST_ROWS;
    }

    public static void checkWidth(String view, int width, double density) {
        Range.of(
                        "the number of columns of " + view,
                        0,
                        density < NumericColumn.SPARSE ? MOST_COLUMNS : MOST_DENSE_COLUMNS)
                .check(width);
    }

    /** Refuses a fit whose views have too few rows in common. */
    public static void checkRows(Dataset data, int classes) {
        int paired = (int) IntStream.range(0, data.rows()).filter(data::teaches).count();
        Range.of(
                        "the number of rows " + (paired < data.rows() ? "with two views, " : "") + "for " + classes
                                + " classes",
                        2 * classes,
                        MOST_ROWS)
                .check(paired);
        checkLinks(data);
    }

    /** Refuses a fit that is too large for the memory. */
    public static void checkMemory(Dataset data, int classes) {

        Memory.require(
                data.views().stream()
                        .mapToDouble(view -> bytesOfFit(data.rows(), view.width(), view.density(), classes)
                                + (view.hasGaps() ? bytesOfValues(data.rows(), view.width(), view.density()) : 0))
                        .sum(),
                "fitting " + data.rows() + " rows");
    }

    /** Refuses curved boundaries that are too large for the memory. They have a feature for each landmark. */
    public static void checkCurved(Dataset data) {
        Range width = Range.of("the number of columns of a view with a curved boundary", 1, MOST_CURVED_COLUMNS);
        data.views().forEach(view -> width.check(view.width()));
        int rows = Math.min(data.rows(), MOST_CURVED_ROWS);
        int features = Math.min(rows, MOST_LANDMARKS);
        Memory.require(
                data.views().stream()
                        .mapToDouble(view -> 3 * Memory.ofMatrix(rows, features)
                                + Memory.ofMatrix(features, 5.0 * features + 4.0 * view.width()))
                        .sum(),
                "fitting curved boundaries");
    }

    /** Views name their classes alike only through the rows that they have in common, if by way of others. */
    private static void checkLinks(Dataset data) {
        List<ViewData> linked = new ArrayList<>(data.views().subList(0, 1));
        while (linked.size() < data.views().size()) {
            List<ViewData> rest =
                    data.views().stream().filter(view -> !linked.contains(view)).toList();
            linked.add(rest.stream()
                    .filter(view -> common(view, linked) >= LEAST_ROWS)
                    .findFirst()
                    .orElseThrow(() -> new InputException(rest.get(0).schema.name() + " has only "
                            + common(rest.get(0), linked) + " rows in common with "
                            + linked.stream().map(view -> view.schema.name()).collect(Collectors.joining(" and "))
                            + ", and needs at least " + LEAST_ROWS)));
        }
    }

    private static long common(ViewData view, List<ViewData> others) {
        return Arrays.stream(view.presentRows())
                .filter(i -> others.stream().anyMatch(other -> other.has(i)))
                .limit(LEAST_ROWS)
                .count();
    }

    /** The usual collector gives an array of over half a megabyte whole regions, which wastes up to half of them. */
    public static double bytesOfValues(int rows, double columns) {
        return Memory.ofMatrix(columns, rows) * (rows < LARGE_ARRAY ? 1 : 1.5);
    }

    /** A view's values, of which a given share is not 0. */
    public static double bytesOfValues(int rows, int width, double density) {
        return density < NumericColumn.SPARSE
                ? width * (rows * (ENTRY_BYTES * density + 1.0 / 8) + COLUMN_BYTES)
                : bytesOfValues(rows, width);
    }

    /** Beside a view's values: two copies of them at a time, its decomposition or a sample's, and its probabilities and targets. */
    public static double bytesOfFit(int rows, int width, double density, int classes) {
        boolean exact = isExact(rows, width);
        double side = Math.min(width, exact ? rows : Math.cbrt(EXACT_WORK));
        int learnt = Math.min(rows, mostRowsLearnt(width, density));
        // A normalised copy of a sparse view shares its indices.
        double copies = density < NumericColumn.SPARSE && (!exact || rows <= width)
                ? Double.BYTES * density * rows * width + bytesOfValues(learnt, width, density)
                : 1.5 * Memory.ofMatrix(rows, width) + bytesOfValues(rows, width);
        return copies
                + bytesOfValues(rows, 8.0 * classes + 22)
                + (exact ? 5 : 3) * Memory.ofMatrix(side, side)
                + (exact ? 0 : Memory.ofMatrix(4.0 * (Decomposition.LEADING + 8 * classes), (double) learnt + width));
    }
}
