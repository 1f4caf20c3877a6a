package org.mimax.fit.table;

import java.util.List;
import java.util.stream.IntStream;
import org.mimax.api.internal.Range;

/**
 * What remains of a {@link Join} once its tables are no longer needed.
 *
 * @param ids empty if the tables have none
 * @param idNames the names of the columns that had them
 * @param rows for each table and sample, its row or −1
 * @param method how they were paired, in words; empty for a lone table
 * @param hasDates whether a table has a column of dates or times
 */
public record Samples(List<String> ids, List<String> idNames, List<int[]> rows, String method, boolean hasDates) {
    public static Samples of(Join join) {
        return new Samples(
                IntStream.range(0, join.hasIds() ? join.size() : 0)
                        .mapToObj(join::id)
                        .toList(),
                join.idNames(),
                IntStream.range(0, join.tables.size()).mapToObj(join::rows).toList(),
                join.tables.size() > 1 ? join.method() : "",
                join.tables.stream().anyMatch(ColumnFilter::hasDates));
    }

    /** For each sample its row in a table, or −1. Tables count from 1. */
    public int[] rowsOf(int table) {
        return rows.get(Range.of("the table", 1, rows.size()).check(table) - 1).clone();
    }
}
