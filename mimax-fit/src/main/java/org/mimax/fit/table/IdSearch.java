package org.mimax.fit.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the columns on which tables are joined.
 *
 * @param given the user's names: one for all tables, or one for each
 * @param remembered the names that a model was fitted with, which a table need not have
 * @param excluded the names of columns that hold no ids
 * @param doubted those that a model's fit ignored, which are not joined on unasked
 */
public record IdSearch(List<String> given, List<String> remembered, List<String> excluded, List<String> doubted) {
    /** Keys are looked for in so many columns, and so many different ones do not match by chance. */
    public static final int KEYS = 8;

    /** The names that may be those of ids. */
    public List<String> names() {
        return given.isEmpty() ? remembered : given;
    }

    /** Refuses to pair two tables by position if any of their ids say otherwise. */
    void checkOrder(Table one, Table other) {
        List<IdColumn> others = IdColumn.candidates(other, names(), excluded);
        for (IdColumn own : IdColumn.candidates(one, names(), excluded)) {
            for (IdColumn id : others) {
                if (own.matches(id) && !own.isInOrderOf(id)) {
                    throw orByPosition(
                            new InputException(own + " and " + id + " have the same ids in different orders")
                                    .hint("; %s joins on them", "id", own.name),
                            own);
                }
                if (own.mustAgreeWith(id) && !Names.has(doubted, own.name) && !own.isInOrderOf(id)) {
                    throw orByPosition(mismatch(List.of(one, other), own, id), id);
                }
            }
        }
        checkCompoundKey(one, other);
    }

    private static InputException orByPosition(InputException refusal, IdColumn id) {
        return refusal.hint(
                ". If the rows are the same samples in the same order, %s pairs them by position", "ignore", id.name);
    }

    /** Refuses tables whose shared columns, such as a subject and a visit, have the same rows in different orders. */
    private void checkCompoundKey(Table one, Table other) {
        BitSet barred = one.columnsNamed(excluded);
        List<String> shared = IntStream.range(0, Math.min(one.width(), KEYS))
                .filter(j -> !barred.get(j)
                        && (one.columns.get(j).numbers().varies()
                                || !one.columns.get(j).words().isEmpty())
                        && !one.header.written.get(j).isEmpty()
                        && other.header.find(one.columnName(j)).isPresent())
                .mapToObj(one::columnName)
                .filter(name -> Arrays.equals(sorted(keys(one, List.of(name))), sorted(keys(other, List.of(name)))))
                .toList();
        int[] keys = keys(one, shared);
        int[] others = keys(other, shared);
        if (!Arrays.equals(keys, others)
                && Arrays.equals(sorted(keys), sorted(others))
                && Arrays.stream(keys).distinct().count() >= KEYS) {
            throw new InputException(
                            one.name + " and " + other.name + " have the same " + Names.listed(shared)
                                    + " in different orders, but no column that is different in every row; sort them alike, or add a column of ids to both")
                    .hint(". If the rows are in the same order, %s pairs them by position", "ignore", shared.get(0));
        }
    }

    /** A hash of each row's values in some columns. */
    private static int[] keys(Table table, List<String> names) {
        List<Column> columns = names.stream()
                .map(name -> table.columns.get(table.header.find(name).orElseThrow()))
                .toList();
        return Arrays.stream(table.filledRows())
                .map(i -> columns.stream()
                        .map(column -> column.words().get(i)
                                ? column.text(i)
                                : column.numbers().get(i))
                        .toList()
                        .hashCode())
                .toArray();
    }

    private static int[] sorted(int[] values) {
        return Arrays.stream(values).sorted().toArray();
    }

    List<IdColumn> candidates(Table table) {
        return IdColumn.candidates(
                table,
                names(),
                Stream.concat(excluded.stream(), doubted.stream())
                        .filter(name -> !Names.has(given, name))
                        .toList());
    }

    /** The id columns of those tables that have the same ids, in the tables' order. Ids that do not match are refused. */
    List<IdColumn> find(List<Table> tables) {
        List<List<IdColumn>> candidates = tables.stream().map(this::candidates).toList();
        if (!given.isEmpty()) {
            return named(tables, candidates);
        }
        List<IdColumn> best = List.of();
        for (IdColumn first : candidates.stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparing(IdColumn::isCounter))
                .toList()) {
            List<IdColumn> group = best.size() < tables.size() ? extended(List.of(first), tables, candidates) : best;
            best = group.size() > Math.max(1, best.size()) || (best.isEmpty() && first.isEvident()) ? group : best;
        }
        List<IdColumn> found = best;
        List<IdColumn> unmatched = candidates.stream()
                .flatMap(own -> own.stream().filter(IdColumn::isEvident).limit(1))
                .filter(own -> found.stream().noneMatch(id -> id.table == own.table))
                .filter(own -> !own.isCounter() || !found.get(0).isCounter())
                .toList();
        if (!unmatched.isEmpty()) {
            throw orByPosition(mismatch(tables, found.get(0), unmatched.get(0)), unmatched.get(0));
        }
        return found;
    }

    private List<IdColumn> named(List<Table> tables, List<List<IdColumn>> candidates) {
        List<IdColumn> found = IntStream.range(0, tables.size())
                .mapToObj(k -> named(tables.get(k), k))
                .flatMap(Optional::stream)
                .toList();
        List<IdColumn> all = extended(found, tables, candidates);
        for (int k = 0; k < tables.size(); k++) {
            if (k >= all.size() || all.get(k).table != tables.get(k)) {
                Orientation.check(tables);
                throw lacksId(tables.get(k), k);
            }
        }
        if (all.size() > 1
                && all.stream().noneMatch(one -> all.stream().anyMatch(other -> one != other && one.matches(other)))) {
            throw mismatch(tables, all.get(0), all.get(1));
        }
        return all;
    }

    /** A table's column of its own name, or of any that the user gave; or else its row names. */
    Optional<IdColumn> named(Table table, int file) {
        return Stream.concat(given.stream().skip(file), given.stream())
                .flatMapToInt(name -> table.header.find(name).stream())
                .mapToObj(j -> new IdColumn(table, j, true))
                .findFirst()
                .or(() -> table.rowNames.map(own -> new IdColumn(table, -1, true)));
    }

    InputException lacksId(Table table, int file) {
        return table.error("it has no column " + Names.quoted(given.get(Math.min(file, given.size() - 1)))
                + " to join on; its columns are " + Names.listed(table.header.names));
    }

    /** Adds the tables whose ids match any so far. Two tables may have no sample in common but through a third. */
    private static List<IdColumn> extended(List<IdColumn> start, List<Table> tables, List<List<IdColumn>> candidates) {
        List<IdColumn> group = new ArrayList<>(start);
        for (int k = 0; k < group.size(); k++) {
            IdColumn known = group.get(k);
            candidates.forEach(own -> own.stream()
                    .filter(one -> group.stream().noneMatch(id -> id.table == one.table) && known.matches(one))
                    .findFirst()
                    .ifPresent(group::add));
        }
        group.sort(Comparator.comparing(id -> tables.indexOf(id.table)));
        return group;
    }

    private static InputException mismatch(List<Table> tables, IdColumn one, IdColumn other) {
        Orientation.check(tables);
        return new InputException("the ids do not match: " + one.example() + ", and " + other.example()
                + ". If those are the same sample, write its id alike in both");
    }
}
