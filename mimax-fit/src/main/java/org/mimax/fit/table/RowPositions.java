package org.mimax.fit.table;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Pairs rows by their position. A blank row is a blank line, or a sample that its table lacks: whichever makes the tables pair up. */
final class RowPositions {
    private RowPositions() {}

    /** The number of rows up to the last that is not blank. */
    private static int length(Table table) {
        return table.blankRows.previousClearBit(table.rows() - 1) + 1;
    }

    /** Each table's row for each sample. The blank rows of a lone table may keep their place, so that an output lines up with it. */
    static List<int[]> pair(List<Table> tables, boolean keepsBlanks, List<Message> notices) {
        Table first = tables.get(0);
        List<int[]> filled = tables.stream().map(Table::filledRows).toList();
        int length = tables.stream().mapToInt(RowPositions::length).max().orElseThrow();
        if (filled.stream().allMatch(own -> own.length == filled.get(0).length)) {
            boolean alsoWithBlanks = tables.stream().allMatch(table -> length(table) == length);
            if (alsoWithBlanks && !filled.stream().allMatch(own -> Arrays.equals(own, filled.get(0)))) {
                throw first.error(
                        "the tables have equally many empty rows, but in different places; delete those that are only blank lines, and write NA in those that stand for a missing view");
            }
            if (!alsoWithBlanks) {
                return filled;
            }
        } else if (tables.stream().anyMatch(table -> table.rows() < length)) {
            throw mismatch(tables);
        }
        int[] samples = IntStream.range(0, length)
                .filter(i -> (keepsBlanks && tables.size() == 1)
                        || tables.stream().anyMatch(table -> !table.blankRows.get(i)))
                .toArray();
        if (samples.length < length) {
            notices.add(
                    Message.of(
                            "left out " + (length - samples.length)
                                    + " rows that are empty in every view, so the output has none for them; write NA in a row to keep its place"));
        }
        return Collections.nCopies(tables.size(), samples);
    }

    private static InputException mismatch(List<Table> tables) {
        Orientation.check(tables);
        Orientation.checkSizes(tables);
        return new InputException(tables.stream()
                                .map(table -> table.name + " has " + table.filledRows().length)
                                .collect(Collectors.joining(" and ", "rows pair by position, but ", " rows"))
                        + tables.stream().map(Table::remarks).collect(Collectors.joining()))
                .hint("; join them with %s", "id", "COLUMN")
                .hint(", or check %s", "header", "");
    }

    /** The rows of a further table, which may also have those that were left out for being blank in every view. */
    static int[] pairSide(Table side, List<Table> views, List<int[]> rows) {
        int[] samples = rows.get(0);
        int withBlanks = length(views.get(0));
        if (samples.length < withBlanks
                && (side.rows() == withBlanks || (length(side) > samples.length && fits(side, withBlanks)))) {
            return samples;
        }
        if (fits(side, samples.length)) {
            return IntStream.range(0, samples.length).toArray();
        }
        throw side.error("it has " + side.rows() + " rows, but the views have " + Math.max(withBlanks, samples.length)
                        + "; give it one for each, with NA where nothing is known")
                .hint(", or join with %s", "id", "COLUMN");
    }

    private static boolean fits(Table side, int count) {
        return length(side) <= count && count <= side.rows();
    }
}
