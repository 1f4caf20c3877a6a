package org.mimax.fit.input;

import java.util.List;
import java.util.regex.Pattern;

/** The cells of one record, and the line of the file on which it ends. */
public record Line(long number, List<String> cells) {
    /** A spreadsheet's error, such as #DIV/0!, is no comment. */
    private static final Pattern COMMENT = Pattern.compile("(?s)#(?![A-Z][A-Z/0]+[!?]|N/A).*");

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

    boolean isComment() {
        return get(0).startsWith("#") && COMMENT.matcher(get(0)).matches();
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
