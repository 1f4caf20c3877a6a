package org.mimax.fit.table;

import java.util.List;
import java.util.stream.IntStream;
import org.mimax.api.Range;
import org.mimax.data.Memory;

/** The largest tables that a fit takes, and the memory that it needs for them. */
public final class Limits {
    public static final Range VIEWS = Range.of("the number of views", 2, 50);
    public static final int MOST_CLASSES = 50;
    public static final Range CLASSES = Range.of("the number of classes", 2, MOST_CLASSES);
    public static final int MOST_ROWS = 10_000_000;
    public static final Range ROWS = Range.of("the number of rows", 8, MOST_ROWS);
    public static final Range COLUMNS = Range.of("the number of columns of a view", 1, 1e5);

    /** The time of a decomposition is cubic in this. */
    public static final Range SMALLER_SIDE = Range.of("the smaller of a view's numbers of rows and of columns", 0, 1e4);

    private static final int LARGE_ARRAY = 65_000;

    private Limits() {}

    /** Refuses a fit that is too small, too large, or has a view without anything to learn from. */
    public static void check(Dataset data, int classes) {
        Range.of("the number of rows for " + classes + " classes", 2 * classes, MOST_ROWS)
                .check(data.rows());
        for (ViewData view : data.views()) {
            COLUMNS.check(view.width());
            SMALLER_SIDE.check(Math.min(data.rows(), view.width()));
            if (IntStream.range(0, view.width()).mapToObj(view::column).noneMatch(ViewData::varies)) {
                throw new IllegalArgumentException(
                        "every column of " + view.source.name() + " is constant, so it has nothing to learn from");
            }
        }
        Memory.require(
                bytesOfFit(
                        data.rows(), data.views().stream().map(ViewData::width).toList(), classes),
                "fitting " + data.rows() + " rows");
    }

    /** The usual collector gives an array of over half a megabyte whole regions, which wastes up to half of them. */
    public static double bytesOfCells(int rows, double columns) {
        return Memory.ofMatrix(columns, rows) * (rows < LARGE_ARRAY ? 1 : 1.5);
    }

    /** Beside the cells: two copies of them at a time, each view's decomposition, and its probabilities and targets. */
    public static double bytesOfFit(int rows, List<Integer> widths, int classes) {
        return widths.stream()
                .mapToDouble(width -> {
                    double side = Math.min(rows, width);
                    return 1.5 * Memory.ofMatrix(rows, width)
                            + bytesOfCells(rows, width + 8.0 * classes + 22)
                            + 5 * Memory.ofMatrix(side, side);
                })
                .sum();
    }
}
