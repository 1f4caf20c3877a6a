package org.mimax.fit.table;

import java.util.stream.IntStream;
import org.mimax.api.Range;
import org.mimax.data.Memory;

/** The largest tables that a fit takes, and the memory that it needs for them. */
public final class Limits {
    public static final Range VIEWS = Range.of("the number of views", 2, 50);
    public static final Range CLASSES = Range.of("the number of classes", 2, 50);
    public static final int MOST_ROWS = 10_000_000;
    public static final Range ROWS = Range.of("the number of rows", 8, MOST_ROWS);
    public static final Range COLUMNS = Range.of("the number of columns of a view", 1, 1e5);

    /** The time of a decomposition is cubic in this. */
    public static final Range SMALLER_SIDE = Range.of("the smaller of a view's numbers of rows and of columns", 0, 1e4);

    private Limits() {}

    /** Refuses a fit that is too small, too large, or has a view without anything to learn from. */
    public static void check(Dataset data, int classes) {
        Range.of("the number of rows for " + classes + " classes", 2 * classes, MOST_ROWS)
                .check(data.rows());
        double bytes = bytesOfClasses(data.rows(), data.views().size(), classes);
        for (ViewData view : data.views()) {
            COLUMNS.check(view.width());
            SMALLER_SIDE.check(Math.min(data.rows(), view.width()));
            if (IntStream.range(0, view.width()).mapToObj(view::column).noneMatch(ViewData::varies)) {
                throw new IllegalArgumentException(
                        "every column of " + view.source.name() + " is constant, so it has nothing to learn from");
            }
            bytes += bytesOfView(data.rows(), view.width());
        }
        Memory.require(bytes, "fitting " + data.rows() + " rows");
    }

    /** The bytes for one view beside its cells: two copies at a time, and the matrices of its decomposition. */
    public static double bytesOfView(double rows, double columns) {
        double side = Math.min(rows, columns);
        return 2.5 * Memory.ofMatrix(rows, columns) + 5 * Memory.ofMatrix(side, side);
    }

    /** The bytes for the classes' probabilities and targets, in every view. */
    public static double bytesOfClasses(double rows, int views, int classes) {
        return Memory.ofMatrix(views * (8.0 * classes + 12) + 20, rows);
    }
}
