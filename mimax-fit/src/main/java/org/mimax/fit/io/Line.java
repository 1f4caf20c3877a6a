package org.mimax.fit.io;

import java.util.List;
import java.util.regex.Pattern;
import org.mimax.fit.table.Numbers;

/** The cells of one line of a grid, as text, and the number of that line in its source. */
record Line(int number, List<String> cells) {
    /** A spreadsheet's error, such as #DIV/0!, is not a comment. */
    private static final Pattern COMMENT = Pattern.compile("(?s)#(?![A-Z][A-Z/0]+[!?]|N/A).*");

    /** Empty beyond the end of the line. */
    String get(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    int size() {
        return cells.size();
    }

    /** How many cells are not empty. */
    int filled() {
        return (int) cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    /** The first cell that is not empty, if there is one. */
    String label() {
        for (String cell : cells) {
            if (!cell.isEmpty()) {
                return cell;
            }
        }
        return "";
    }

    /** Its characters, with the delimiters. */
    int length() {
        return cells.stream().mapToInt(cell -> cell.length() + 1).sum();
    }

    boolean isBlank() {
        return label().isEmpty();
    }

    boolean isComment() {
        return get(0).startsWith("#") && COMMENT.matcher(get(0)).matches();
    }

    boolean hasNumber() {
        return cells.stream().anyMatch(Numbers::isNumber);
    }

    /** The cells from one column up to another, as far as the line has them. */
    Line slice(int from, int to) {
        return new Line(number, cells.subList(Math.min(from, size()), Math.min(to, size())));
    }
}
