package org.mimax.fit.table;

import java.util.Optional;

/**
 * One number that a fit reads from a row: a column of numbers, or whether a column of words has a given word.
 *
 * @param position the column's place in its file, counting from 0
 */
public record Feature(String column, int position, Optional<String> word) {
    @Override
    public String toString() {
        return column + word.map(text -> "=" + text).orElse("");
    }
}
