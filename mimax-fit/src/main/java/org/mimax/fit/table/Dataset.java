package org.mimax.fit.table;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.mimax.data.Memory;
import org.mimax.data.RepeatedRecords;

/**
 * Paired rows, ready to fit.
 *
 * @param notices what the user should know of how they were read
 */
public record Dataset(List<ViewData> views, Labels labels, List<String> notices) {
    /** Copies views that are given as rows. */
    public static Dataset of(List<double[][]> views) {
        Limits.VIEWS.check(views.size());
        int rows = Limits.ROWS.check(views.get(0).length);
        for (int v = 1; v < views.size(); v++) {
            if (views.get(v).length != rows) {
                throw new IllegalArgumentException("rows pair by position, but view 1 has " + rows + " and view "
                        + (v + 1) + " has " + views.get(v).length + " rows");
            }
        }
        Memory.require(
                views.stream()
                        .mapToDouble(view -> Memory.ofMatrix(view[0].length, rows))
                        .sum(),
                "a copy of the views");
        return new Dataset(
                IntStream.range(0, views.size())
                        .mapToObj(v -> ViewData.of("view " + (v + 1), views.get(v)))
                        .toList(),
                Labels.none(rows),
                List.of());
    }

    public int rows() {
        return views.get(0).rows();
    }

    /** The same with a class name, or an empty one, for each row; the source is for messages. */
    public Dataset labelled(List<String> names, String source) {
        List<String> all = new ArrayList<>(notices);
        Labels given = Labels.of(Labels.withoutPlaceholders(names, notice -> all.add(source + ": " + notice)));
        if (given.rows.length == 0) {
            throw new IllegalArgumentException(source + ": it labels none of the rows");
        }
        return new Dataset(views, given, all);
    }

    /** The rows without the later copies of a record that was entered more than once. */
    public int[] distinctRows() {
        return new RepeatedRecords(views.stream()
                        .map(view ->
                                IntStream.range(0, rows()).mapToObj(view::row).toArray(double[][]::new))
                        .toList())
                .kept();
    }
}
