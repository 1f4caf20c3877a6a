package org.mimax.fit.table;

import java.util.List;
import java.util.Optional;

/**
 * One number that a fit takes from each row: the value of a numeric column, or whether a column has a given category.
 *
 * @param position the column's place in its table, counting from 0
 * @param unit what follows each number, as in "12.9 mg"
 */
public record Feature(String column, int position, Optional<String> category, Optional<String> unit) {
    public static Feature numeric(String column, int position) {
        return new Feature(column, position, Optional.empty(), Optional.empty());
    }

    public static List<Feature> indicators(String column, int position, List<String> levels) {
        return levels.stream()
                .map(level -> new Feature(column, position, Optional.of(level), Optional.empty()))
                .toList();
    }

    @Override
    public String toString() {
        return column + category.map(level -> "=" + level).orElse("");
    }
}
