package org.mimax.fit.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mimax.api.Range;
import org.mimax.data.Memory;

/** The largest tables that a fit takes, and the memory that it needs for them. */
public final class Limits {
    public static final Range VIEWS = Range.of("the number of views", 2, 50);
    public static final int MOST_CLASSES = 200;
    public static final Range CLASSES = Range.of("the number of classes", 2, MOST_CLASSES);
    public static final int MOST_ROWS = 10_000_000;
    private static final int LEAST_ROWS = 8;
    public static final Range ROWS = Range.of("the number of rows", LEAST_ROWS, MOST_ROWS);
    public static final Range COLUMNS = Range.of("the number of columns of a view", 1, 1e5);

    /** The time of a decomposition is cubic in this. */
    public static final Range SMALLER_SIDE = Range.of("the smaller of a view's numbers of rows and of columns", 0, 1e4);

    private static final int LARGE_ARRAY = 65_000;

    private Limits() {}

    /** Refuses a fit that is too small, too large, or has a view without anything to learn from. */
    public static void check(Dataset data, int classes) {
        int paired = (int) IntStream.range(0, data.rows()).filter(data::teaches).count();
        Range.of(
                        "the number of rows " + (paired < data.rows() ? "with two views, " : "") + "for " + classes
                                + " classes",
                        2 * classes,
                        MOST_ROWS)
                .check(paired);
        checkLinks(data);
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

    /** Views name their classes alike only through the rows that they have in common, if by way of others. */
    private static void checkLinks(Dataset data) {
        List<ViewData> linked = new ArrayList<>(data.views().subList(0, 1));
        while (linked.size() < data.views().size()) {
            List<ViewData> rest =
                    data.views().stream().filter(view -> !linked.contains(view)).toList();
            linked.add(rest.stream()
                    .filter(view -> common(view, linked) >= LEAST_ROWS)
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException(rest.get(0)
                                    .source
                                    .name() + " has only "
                            + common(rest.get(0), linked) + " rows in common with "
                            + linked.stream().map(view -> view.source.name()).collect(Collectors.joining(" and "))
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
