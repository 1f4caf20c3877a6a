package org.mimax.fit.table;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Memory;
import org.mimax.data.RepeatedRecords;

/**
 * Paired rows, ready to fit.
 *
 * @param notices what the user should know of how they were read
 */
public record Dataset(List<ViewData> views, Labels labels, Study study, List<String> notices) {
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
                Study.PLAIN,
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
        return new Dataset(views, given, study, all);
    }

    public Dataset with(Study other, List<String> more) {
        return new Dataset(
                views,
                labels,
                other,
                Stream.concat(notices.stream(), more.stream()).toList());
    }

    /** The views that a row has, counting from 0. */
    public List<Integer> viewsOf(int row) {
        return IntStream.range(0, views.size())
                .filter(v -> views.get(v).has(row))
                .boxed()
                .toList();
    }

    /** A view learns from another view of the same thing, or from a label. A row with neither is only classified. */
    public boolean teaches(int row) {
        int sources = labels.classes[row] < 0 ? 0 : 1;
        for (ViewData view : views) {
            sources += view.has(row) ? 1 : 0;
        }
        return sources > 1;
    }

    /** The rows that {@linkplain #teaches teach}, without the later copies of a record that was entered more than once. */
    public int[] distinctRows() {
        int[] rows = IntStream.range(0, rows()).filter(this::teaches).toArray();
        List<double[][]> cells = views.stream()
                .map(view -> Dense.pick(view.fingerprints(), rows))
                .toList();
        return Dense.pick(rows, new RepeatedRecords(cells).kept());
    }
}
