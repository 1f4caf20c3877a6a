package org.mimax.fit.table;

import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the labels off a table of their own, whose first line may or may not be a header. */
final class LabelTable {
    private static final Pattern TITLE = Pattern.compile("(?i)labels?|class(es)?|category|group|target|y");

    private LabelTable() {}

    /** A column with a value for each sample. Takes the name of the labels' column, if the user gave one. */
    static Column labels(Table given, Optional<String> name, Join join, List<Message> notices) {
        if (given.rows() == 0 && !given.header.isGiven) {
            throw given.error("it is empty");
        }
        Table table =
                !given.header.isGiven && !given.isMatrix && opensWithHeader(given, join) ? withHeader(given) : given;
        Join.Side side = join.side(table);
        if (!side.unmatched().isEmpty()) {
            notices.add(Message.of(table.name + ": left out " + side.unmatched().size() + " labels of unmatched ids: "
                    + Names.listed(side.unmatched())));
        }
        int column = name.isEmpty()
                ? choose(table, side.idColumn(), notices)
                : table.header
                        .find(name.get())
                        .orElseThrow(() -> table.error("it has no column " + Names.quoted(name.get())
                                + " of labels; its columns are " + Names.listed(table.header.names)));
        return table.columns.get(column).select(side.rows());
    }

    /** A header's names do not recur. It has a usual title, or stands above ids, or is one row too many. */
    private static boolean opensWithHeader(Table table, Join join) {
        boolean recurs = table.columns.stream()
                .anyMatch(column -> !column.text(0).isEmpty()
                        && IntStream.range(1, table.rows())
                                .anyMatch(i -> column.text(i).equals(column.text(0))));
        boolean titled = table.columns.stream()
                .map(column -> column.text(0))
                .anyMatch(text -> TITLE.matcher(text).matches() || (table.width() > 1 && Header.isIdName(text)));
        boolean aboveIds = table.rows() > 1
                && IntStream.range(0, table.width() > 1 ? table.width() : 0)
                        .anyMatch(j -> !join.isId(table, j, 0)
                                && join.isId(table, j, 1)
                                && !table.columns.get(j).words().isEmpty());
        boolean hasId = table.width() > 1
                && IntStream.range(0, table.width())
                        .anyMatch(j -> table.columns.get(j).words().get(0) && join.isId(table, j, 0));
        return !recurs && !hasId && !table.blankRows.get(0) && (titled || aboveIds || table.rows() > join.size());
    }

    private static Table withHeader(Table table) {
        Selection rest = Selection.block(1, table.rows(), table.rows());
        return table.with(copy -> {
            copy.header = Header.of(
                    table.columns.stream().map(column -> column.text(0)).toList());
            copy.columns =
                    table.columns.stream().map(column -> column.select(rest)).toList();
            copy.rowAxis = table.rowAxis.select(rest.indices);
            copy.blankRows = table.blankRows.get(1, Math.max(1, table.rows()));
        });
    }

    /** The only column that is filled; or else the one with a name such as "label"; or else the only one that varies. */
    private static int choose(Table table, int id, List<Message> notices) {
        List<Integer> others = IntStream.range(0, table.width())
                .filter(j -> j != id
                        && !(j == 0
                                && table.width() > 1
                                && table.header.isGiven
                                && table.header.written.get(0).isEmpty()))
                .boxed()
                .toList();
        if (others.isEmpty()) {
            throw table.error("it has no column of labels beside its ids");
        }
        IntUnaryOperator levels =
                j -> Categories.of(table.columns.get(j)).levels.size();
        List<Integer> filled =
                others.stream().filter(j -> levels.applyAsInt(j) > 0).toList();
        List<Integer> varied =
                filled.stream().filter(j -> levels.applyAsInt(j) > 1).toList();
        Optional<Integer> titled = others.stream()
                .filter(j -> TITLE.matcher(table.columnName(j)).matches())
                .findFirst();
        if (filled.size() <= 1 || titled.isPresent()) {
            return filled.size() == 1 ? filled.get(0) : titled.orElse(others.get(0));
        }
        if (varied.size() != 1) {
            throw table.error("any of "
                            + Names.listed(
                                    others.stream().map(table::columnName).toList()) + " may have the labels")
                    .hint("; say which with %s", "labelColumn", "COLUMN");
        }
        notices.add(Message.of(table.name + ": took the labels from " + Names.quoted(table.columnName(varied.get(0)))
                        + ", the only column that varies")
                .hint("; %s names another", "labelColumn", "COLUMN"));
        return varied.get(0);
    }
}
