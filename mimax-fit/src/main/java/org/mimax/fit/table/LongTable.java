package org.mimax.fit.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Refuses a table in long format: one value a row, under two keys that each recur but never together. */
public final class LongTable {
    /** The keys, the value, and a few columns such as an index, a unit or a group. */
    private static final int WIDEST = 8;

    private static final int LEAST_ROWS = 16;
    private static final Pattern VALUES = Pattern.compile("(?i)values?|counts?|expression|abundance|intensity");

    private LongTable() {}

    /** The ignored columns count neither as keys nor as values. */
    public static void check(Table table, List<String> ignored) {
        if (table.width() > WIDEST || table.rows() < LEAST_ROWS) {
            return;
        }
        BitSet barred = table.columnsNamed(ignored);
        List<Integer> columns = IntStream.range(0, table.width())
                .filter(j -> !barred.get(j) && !new IdColumn(table, j, false).isCounter())
                .boxed()
                .toList();
        List<Integer> numeric = columns.stream()
                .filter(j -> table.columns.get(j).words().isEmpty())
                .toList();
        for (int first : columns) {
            for (int second : columns) {
                List<Integer> values =
                        numeric.stream().filter(j -> j != first && j != second).toList();
                // One key may be whole numbers.
                if (first < second && values.size() == 1 && !numeric.containsAll(List.of(first, second))) {
                    check(table, first, second, table.columnName(values.get(0)));
                }
            }
        }
    }

    private static void check(Table table, int first, int second, String value) {
        Categories one = Categories.of(table.columns.get(first));
        Categories other = Categories.of(table.columns.get(second));
        int[] rows = table.filledRows();
        boolean recur = 3L * Math.max(one.levels.size(), other.levels.size()) <= 2L * rows.length;
        // In a sparse grid, pairs may all differ by chance.
        boolean isGrid = 2L * rows.length >= (long) one.levels.size() * other.levels.size()
                || VALUES.matcher(value).matches();
        if (recur
                && isGrid
                && Arrays.stream(rows)
                                .mapToLong(i -> ((long) one.codes[i] << 32) + other.codes[i])
                                .distinct()
                                .count()
                        == rows.length) {
            throw table.error(
                            "it looks like a long table, with a row for each " + Names.quoted(table.columnName(first))
                                    + " and " + Names.quoted(table.columnName(second))
                                    + "; make it wide, with a row for each sample and a column for each feature, as pandas' pivot and R's pivot_wider do")
                    .hint(". If each row is a sample, %s lets a fit take it as it is", "use", value);
        }
    }
}
