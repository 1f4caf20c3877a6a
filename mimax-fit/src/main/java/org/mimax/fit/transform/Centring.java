package org.mimax.fit.transform;

import java.util.List;
import java.util.stream.IntStream;
import org.mimax.fit.table.NumericColumn;

/** Fills each column's gaps, clips its outliers, and subtracts its mean. */
public record Centring(List<ColumnScale> scales) implements Transform {
    @Override
    public List<NumericColumn> apply(List<NumericColumn> columns) {
        return IntStream.range(0, columns.size())
                .mapToObj(j ->
                        NumericColumn.of(scales.get(j).centred(columns.get(j).values(), 0)))
                .toList();
    }
}
