package org.mimax.fit.files;

import java.util.List;

/** The cells of one record, and the line of the file on which it ends. */
public record Line(long number, List<String> cells) {
    /** How many cells are not empty. */
    int filled() {
        return (int) cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    public boolean isBlank() {
        return cells.stream().allMatch(String::isEmpty);
    }

    /** Whether the line has nothing at all, not even delimiters. */
    boolean isVoid() {
        return cells.size() <= 1 && isBlank();
    }

    /** A cell; empty beyond the end of the line. */
    public String get(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }
}
