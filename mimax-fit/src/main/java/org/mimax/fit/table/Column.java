package org.mimax.fit.table;

import java.text.Normalizer;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** The values of one column of a {@link Table}. Each is a number, a word, or missing. Immutable. */
public sealed interface Column permits NumericColumn, TextColumn {
    int length();

    /** NaN for a word and for a missing value. */
    NumericColumn numbers();

    /** The rows that have a word. Not to be changed. */
    BitSet words();

    /** A value as it was written, where that was kept, and otherwise in its shortest form. */
    String text(int row);

    Column select(Selection rows);

    default boolean isMissing(int row) {
        return numbers().missing().get(row) && !words().get(row);
    }

    /** A value as a category, in which 01, 1 and 1.0 are the same; empty if it is missing. */
    default String category(int row) {
        return words().get(row)
                ? Normalizer.normalize(text(row), Normalizer.Form.NFKC)
                : Names.ofNumber(numbers().get(row));
    }

    /** Some columns, one below the other. */
    static Column concat(List<Column> parts) {
        if (parts.stream().allMatch(NumericColumn.class::isInstance)) {
            return NumericColumn.concat(parts.stream().map(Column::numbers).toList());
        }
        ColumnBuilder all =
                new ColumnBuilder(parts.stream().mapToInt(Column::length).sum());
        parts.forEach(part -> IntStream.range(0, part.length()).forEach(i -> all.copy(part, i)));
        return all.build();
    }
}
