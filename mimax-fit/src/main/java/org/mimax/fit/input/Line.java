package org.mimax.fit.input;

import java.util.List;

/** The cells of one record, and the line of the file on which it ends. */
public record Line(long number, List<String> cells) {
    /** How many cells are not empty. */
    int filled() {
        return (int) cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    /** Its characters, with the delimiters. */
    int length() {
        return cells.stream().mapToInt(cell -> cell.length() + 1).sum();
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
