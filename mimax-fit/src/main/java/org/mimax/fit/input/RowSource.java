package org.mimax.fit.input;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The lines of a file in one format, as cells of text, with any title and header. */
public interface RowSource extends Closeable {
    Optional<Line> next() throws IOException;

    /** About how many lines there are in all, but for empty ones; 0 if that cannot be known, as of a pipe. */
    double estimatedLines() throws IOException;

    /** Whether the format hints at a decimal comma, so that 1.234 is in doubt. */
    default boolean favoursDecimalComma() {
        return false;
    }

    /** The mark of its numbers, if the format settles it. */
    default Optional<Character> decimalMark() {
        return Optional.empty();
    }

    /** From the first lines that are not blank, unless the format knows better. */
    default Layout layout(List<Line> head, Optional<Boolean> saidToHaveHeader, Set<String> expected) {
        return Layout.of(head, saidToHaveHeader, expected);
    }

    /** Whether the first column has ids that the file gives no name, so that they answer to any. */
    default boolean leadsWithIds() {
        return false;
    }

    /** 1 if it puts a column for ids before the source's own, so that a model's positions count from there. */
    default int firstColumn() {
        return 0;
    }

    /** What would start each column's name, if the file had columns of other kinds too. */
    default String omittedPrefix() {
        return "";
    }

    /** Where a user finds a line in the file. */
    default String place(long line) {
        return "line " + line;
    }

    /** The same for one of its cells, counting from 0. */
    default String place(long line, int column) {
        return place(line) + ", column " + (column + 1);
    }

    /** What the user should know of how the file was read. */
    default List<String> notices() {
        return List.of();
    }
}
