package org.mimax.fit.input;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Where a file has rows with nothing but delimiters. Such a row is a blank line as a spreadsheet saves it, or a thing
 * that this view does not show. Only the other files can tell which.
 */
public final class BlankRows {
    private final InputFile file;
    private final BitSet filled = new BitSet();
    private int rows;

    public BlankRows(InputFile file) {
        this.file = file;
    }

    public void add(Line line) {
        filled.set(rows++, !line.isBlank());
    }

    boolean isFilled(int row) {
        return filled.get(row);
    }

    /** Whether blank rows are things, so that the files pair up with them; if not, they pair up without. */
    static boolean areThings(List<BlankRows> files) {
        BlankRows first = files.get(0);
        if (files.stream().allMatch(file -> file.filled.cardinality() == first.filled.cardinality())) {
            boolean alsoWithThem = files.stream().allMatch(file -> file.filled.length() == first.filled.length());
            files.stream()
                    .filter(file -> alsoWithThem && !file.filled.equals(first.filled))
                    .findFirst()
                    .ifPresent(file -> {
                        throw new IllegalArgumentException(
                                first.file.input + " and " + file.file.input
                                        + " have as many empty rows, but in different places; delete those that are only blank lines, and write NA in those that stand for a missing view");
                    });
            return false;
        }
        int length = files.stream().mapToInt(file -> file.filled.length()).max().orElse(0);
        if (files.stream().allMatch(file -> file.rows >= length)) {
            return true;
        }
        throw new IllegalArgumentException("rows pair by position, but "
                + files.stream()
                        .map(file -> file.file.input + " has " + file.filled.cardinality())
                        .collect(Collectors.joining(" and "))
                + " rows" + first.file.reading.advice("; join them with %s", "id", "COLUMN")
                + first.file.reading.advice(", or check %s", "header", ""));
    }
}
