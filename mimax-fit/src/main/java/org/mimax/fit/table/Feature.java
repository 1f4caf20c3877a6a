package org.mimax.fit.table;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.mimax.data.Memory;

/**
 * One number that a fit reads from a row: a column of numbers, or whether a column of words has a given word.
 *
 * @param position the column's place in its file, counting from 0
 */
public record Feature(String column, int position, Optional<String> word) {
    /** For each word of a column, 1 or 0 in each row, and NaN for an empty cell. */
    public static Map<Feature, ColumnCells> indicators(
            String column, int position, List<String> cells, List<String> words) {
        Memory.require(Memory.ofMatrix(words.size(), cells.size()), "the words of the column " + Words.quoted(column));
        Map<Feature, ColumnCells> features = new LinkedHashMap<>();
        words.forEach(word -> features.put(
                new Feature(column, position, Optional.of(word)),
                ColumnCells.of(cells.stream()
                        .mapToDouble(cell -> cell.isEmpty() ? Double.NaN : cell.equals(word) ? 1 : 0)
                        .toArray())));
        return features;
    }

    @Override
    public String toString() {
        return column + word.map(text -> "=" + text).orElse("");
    }
}
