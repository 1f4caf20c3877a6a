package org.mimax.fit.table;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Explains why tables cannot be paired, where their names or sizes show that the rows are features and not samples. */
public final class Orientation {
    /** Fewer shared names are too few samples for a fit. */
    private static final int LEAST_SAMPLES = 8;

    private Orientation() {}

    private static List<String> rowNames(Table table) {
        if (table.width() == 0) {
            return List.of();
        }
        Column names = table.rowNames.orElse(table.columns.get(0));
        boolean named = table.rowNames.isPresent()
                || (table.header.isGiven && (!names.words().isEmpty() || Header.isFeatureName(table.columnName(0))));
        return named ? Arrays.stream(table.filledRows()).mapToObj(names::text).toList() : List.of();
    }

    private static boolean isMostlyIn(Collection<String> names, Collection<String> among) {
        Set<String> folded = among.stream().map(Names::folded).collect(Collectors.toSet());
        return 2 * names.stream().map(Names::folded).filter(folded::contains).count() > names.size();
    }

    private static boolean shareHeader(Table one, Table other) {
        return one != other
                && one.header.isGiven
                && one.width() >= LEAST_SAMPLES
                && isMostlyIn(one.header.names, other.header.names);
    }

    static void check(List<Table> tables) {
        for (Table table : tables) {
            List<String> own = rowNames(table);
            for (Table other : tables) {
                List<String> others = rowNames(other);
                // A square table of distances or links has the samples on both sides.
                if (other != table && isMostlyIn(others, table.header.names) && !isMostlyIn(own, table.header.names)) {
                    throw remedy(
                            table.error("its header has the row names of " + other.name + ", such as "
                                    + Names.quoted(others.get(0)) + ", so the rows of one of them are features"),
                            "; if they are this table's, ",
                            List.of(table),
                            tables);
                }
                if (shareHeader(table, other)
                        && !own.isEmpty()
                        && !others.isEmpty()
                        && Collections.disjoint(Set.copyOf(own), others)) {
                    List<Table> alike = tables.stream()
                            .filter(one -> one == table || shareHeader(table, one))
                            .toList();
                    throw remedy(
                                    new InputException(table.name + " and " + other.name
                                            + " share their header and not their row names, such as "
                                            + Names.listed(List.of(own.get(0), others.get(0)))
                                            + ", so their rows seem to be features"),
                                    "; ",
                                    alike,
                                    tables)
                            .hint(
                                    ". If the rows are the same samples in the same order, %s pairs them by position",
                                    "ignore", table.rowNames.isPresent() ? "id" : table.columnName(0));
                }
            }
        }
    }

    /** A table without names shows its layout only by its size. */
    static void checkSizes(List<Table> tables) {
        for (Table table : tables) {
            for (Table other : tables) {
                boolean both = table.isMatrix
                        && other.isMatrix
                        && !other.header.isGiven
                        && table.width() == other.width()
                        && table.width() > Math.min(table.rows(), other.rows());
                if (!table.header.isGiven && table.rows() != other.rows() && (both || table.width() == other.rows())) {
                    throw remedy(
                            table.error(
                                    "it has as many columns as " + other.name + " has " + (both ? "columns" : "rows")
                                            + ", but not as many rows, so its rows seem to be features"),
                            "; ",
                            both ? List.of(table, other) : List.of(table),
                            tables);
                }
            }
        }
    }

    /** For a table that lacks columns which it should have. It is the file of a given number, counting from 1. */
    public static void checkExpected(Table table, Predicate<String> isExpected, int file) {
        List<String> own = rowNames(table);
        if (own.size() > 1 && 4 * own.stream().filter(isExpected).count() > own.size()) {
            InputException refusal = table.error("its rows have the names that its columns should have, such as "
                    + Names.quoted(own.stream().filter(isExpected).findFirst().orElseThrow())
                    + ", so they are features");
            throw refusal.hint(isTransposed(table) ? "; leave out %s" : "; give %s", "transposed", Set.of(file));
        }
    }

    /** Tables that have the same features in their rows can be joined, and so get only a notice. */
    static Optional<Message> notice(List<Table> tables) {
        Table first = tables.get(0);
        List<Table> alike = tables.stream()
                .filter(one -> one == first || shareHeader(first, one))
                .toList();
        return alike.size() > 1 && first.rowNames.isEmpty() && Header.isFeatureName(first.columnName(0))
                ? Optional.of(Message.of(
                                "each " + Names.quoted(first.columnName(0)) + " is taken for a sample to classify")
                        .hint("; if the columns are the samples, give %s", "transposed", numbers(alike, tables)))
                : Optional.empty();
    }

    private static boolean isTransposed(Table table) {
        return table.rowAxis.word.equals("column");
    }

    /** The files that are transposed once some have been turned round, counting from 1. */
    private static Set<Integer> numbers(List<Table> turned, List<Table> tables) {
        return IntStream.range(0, tables.size())
                .filter(k -> isTransposed(tables.get(k)) != turned.contains(tables.get(k)))
                .mapToObj(k -> k + 1)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static InputException remedy(
            InputException refusal, String opening, List<Table> turned, List<Table> tables) {
        Set<Integer> numbers = numbers(turned, tables);
        return refusal.hint(opening + (numbers.isEmpty() ? "leave out %s" : "give %s"), "transposed", numbers);
    }
}
