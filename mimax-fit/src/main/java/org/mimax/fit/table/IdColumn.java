package org.mimax.fit.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;

/** A column that may hold the ids of a table's rows, and the evidence that it does. */
final class IdColumn {
    /** Ids are judged on so many rows. */
    private static final int SAMPLE = 1000;

    /** Up to this share of the ids may be repeated or empty by mistake, which a join then refuses. */
    private static final double MISTAKES = 0.1;

    /** In a wider table, numbers are ids only in the first columns or under a name such as "id". */
    private static final int NARROW = 300;

    final Table table;

    /** −1 for the row names. */
    final int position;

    final String name;
    final Column values;

    /** Whether the user, the model or the format says that these are the ids. */
    final boolean isDeclared;

    /** Ids from rows that are evenly spread. */
    private final List<String> sample;

    /** Whether it has text, other than numbers with a unit. */
    private final boolean hasText;

    private Optional<IdIndex> index = Optional.empty();

    IdColumn(Table table, int position, boolean isDeclared) {
        this.table = table;
        this.position = position;
        this.isDeclared = isDeclared;
        name = position < 0 ? "id" : table.columnName(position);
        values = position < 0 ? table.rowNames.orElseThrow() : table.columns.get(position);
        hasText = !values.words().isEmpty() && Quantity.commonUnit(values).isEmpty();
        int stride = 1 + table.rows() / SAMPLE;
        sample = IntStream.iterate(0, i -> i < table.rows(), i -> i + stride)
                .filter(i -> !table.blankRows.get(i))
                .mapToObj(this::key)
                .toList();
    }

    /** The columns of a table that may hold ids, the likeliest first. Declared columns always do, and excluded ones never. */
    static List<IdColumn> candidates(Table table, List<String> declared, List<String> excluded) {
        BitSet known = table.columnsNamed(declared);
        BitSet barred = table.columnsNamed(excluded);
        Stream<IdColumn> rowNames =
                table
                        .rowNames
                        .filter(own -> !Names.has(excluded, "id"))
                        .map(own -> new IdColumn(table, -1, true))
                        .stream();
        Stream<IdColumn> columns = IntStream.range(0, table.isMatrix ? 0 : table.width())
                .filter(j -> !barred.get(j) && (known.get(j) || mayHoldIds(table, j)))
                .mapToObj(j -> new IdColumn(table, j, known.get(j)))
                .filter(own -> own.isDeclared || own.looksLikeIds());
        return Stream.concat(columns, rowNames)
                .sorted(Comparator.comparing((IdColumn own) -> !own.isDeclared)
                        .thenComparing(IdColumn::isCounter)
                        .thenComparing(own -> !own.isEvident()))
                .toList();
    }

    private static boolean mayHoldIds(Table table, int j) {
        Column column = table.columns.get(j);
        return !column.words().isEmpty()
                || (column.numbers().nonZero > 0
                        && !column.numbers().isSparse()
                        && (Header.isIdName(table.columnName(j))
                                || Arrays.stream(column.numbers().values())
                                        .noneMatch(value -> value > Math.floor(value)))
                        && (j <= 1 || table.width() <= NARROW || Header.isIdName(table.columnName(j))));
    }

    private boolean looksLikeIds() {
        NumericColumn numbers = values.numbers();
        boolean tolerant = hasText || isNamed();
        if (sample.stream().filter(id -> !id.isEmpty()).distinct().count()
                        < (tolerant ? 1 - MISTAKES : 1) * sample.size()
                || sample.size() < (isNamed() ? 1 : 2)) {
            return false;
        }
        long fractions = Arrays.stream(numbers.entries().values)
                .filter(value -> value > Math.floor(value))
                .count();
        return fractions <= (hasText ? MISTAKES * table.rows() : 0)
                && (tolerant || (index().repeats.isEmpty() && !isRanks()));
    }

    /** Whether a neighbouring column has the same numbers, as in a table of ranks. */
    private boolean isRanks() {
        return !isCounter()
                && values.words().isEmpty()
                && IntStream.of(position - 1, position + 1)
                        .filter(j -> j >= 0 && j < table.width() && !new IdColumn(table, j, false).isCounter())
                        .anyMatch(j -> Arrays.equals(sorted(values), sorted(table.columns.get(j))));
    }

    private static double[] sorted(Column column) {
        return Arrays.stream(column.numbers().values()).sorted().toArray();
    }

    private boolean isNamed() {
        return isDeclared || Header.isIdName(name);
    }

    private boolean isNameless() {
        return position >= 0 && table.header.written.get(position).isEmpty();
    }

    /** A row index before it does not count. */
    private boolean isFirst() {
        return position == 0 || (position == 1 && new IdColumn(table, 0, false).isCounter());
    }

    /** Whether it counts the rows from 0 or 1, as pandas and R do. */
    boolean isCounter() {
        int[] rows = hasText ? new int[0] : table.filledRows();
        double start = rows.length == 0 ? -1 : values.numbers().get(rows[0]);
        return (start == 0 || start == 1)
                && IntStream.range(0, rows.length)
                        .allMatch(k -> values.numbers().get(rows[k]) == start + k);
    }

    /** Whether it holds ids whatever the other tables have, so that a mismatch is an error. */
    boolean isEvident() {
        return isNamed() || (hasText && isFirst());
    }

    /** The id of a row. A whole number is without its leading zeros, which spreadsheets lose, and without a decimal point. */
    String key(int row) {
        String text = values.text(row);
        boolean padded = !values.words().get(row) && (text.startsWith("0") || text.contains("."));
        return padded && text.matches("\\d+(\\.0+)?") ? text.replaceAll("^0+(?=\\d)|\\.0+$", "") : text;
    }

    IdIndex index() {
        index = index.or(() -> Optional.of(new IdIndex(table.rows(), this::key)));
        return index.orElseThrow();
    }

    /** The share of the shorter column's ids that the other has too. */
    private double overlap(IdColumn other) {
        if (table.rows() > other.table.rows()) {
            return other.overlap(this);
        }
        return sample.stream().filter(id -> other.index().find(id) >= 0).count() / Math.max(1.0, sample.size());
    }

    /** Whether two columns hold ids of the same samples. Where that cannot be told, it asks the user. */
    boolean matches(IdColumn other) {
        if (isDeclared && other.isDeclared) {
            return sample.isEmpty() || other.sample.isEmpty() || overlap(other) > 0;
        }
        boolean sameName = hasNameOf(other) || (isNameless() && other.isNameless());
        if (isCounter() && other.isCounter()) {
            return !isNameless()
                    && !other.isNameless()
                    && (sameName || (isNamed() && other.isNamed()))
                    && sample.get(0).equals(other.sample.get(0));
        }
        boolean comparable =
                hasText || sameName || Stream.of(this, other).allMatch(own -> own.isFirst() || own.isNamed());
        double overlap = comparable ? overlap(other) : 0;
        if ((isEvident() && other.isEvident()) || (sameName && (isDeclared || other.isDeclared))) {
            return overlap > 0;
        }
        // Measurements that never repeat within a table hardly ever repeat across tables.
        if (sameName
                && overlap * Math.min(sample.size(), other.sample.size()) >= IdSearch.KEYS
                && isScattered()
                && other.isScattered()) {
            return true;
        }
        if (hasText || other.hasText || overlap <= 0.5) {
            return overlap > 0.5;
        }
        // A nameless row index is often renumbered on saving, so it counts only if it has all the other's numbers.
        boolean bareIndex = Stream.of(this, other).anyMatch(own -> own.isNameless() && own.isCounter());
        if (bareIndex && overlap < 1) {
            return false;
        }
        // The same numbers are ids, unless they may be ranks.
        boolean sure = isInOrderOf(other)
                || (isScattered() && other.isScattered())
                || (sameName ? isFirst() || other.isFirst() : !bareIndex && (rises() || other.rises()));
        if (!sure) {
            throw new InputException(
                            this + " and " + other + " have the same numbers in different orders, so they may be ids")
                    .hint("; if they are, give %s", "id", name)
                    .hint(sameName ? "" : " and %s", "id", other.name)
                    .hint("; if they are measurements, give %s", "use", (isNamed() || isCounter() ? other : this).name);
        }
        return true;
    }

    private boolean hasNameOf(IdColumn other) {
        return !isNameless() && Names.folded(name).equals(Names.folded(other.name));
    }

    /** Whether both are ids under one name, and so must agree. Prose and dates may differ. */
    boolean mustAgreeWith(IdColumn other) {
        return hasNameOf(other)
                && (isNamed()
                        || (hasText
                                && other.hasText
                                && sample.stream()
                                        .noneMatch(id -> id.contains(" ")
                                                || ColumnFilter.DATE.matcher(id).matches())));
    }

    private boolean rises() {
        double[] numbers = Dense.pick(values.numbers().values(), table.filledRows());
        return IntStream.range(1, numbers.length).allMatch(k -> numbers[k] > numbers[k - 1]);
    }

    /** Whether its numbers lie too far apart for those of another column to match them by chance. */
    private boolean isScattered() {
        DoubleSummaryStatistics range = Arrays.stream(values.numbers().values())
                .filter(Double::isFinite)
                .summaryStatistics();
        return range.getMax() - range.getMin() > 4.0 * range.getCount();
    }

    /** Whether both have the same ids, row for row. */
    boolean isInOrderOf(IdColumn other) {
        int[] rows = table.filledRows();
        int[] others = other.table.filledRows();
        return rows.length == others.length
                && IntStream.range(0, rows.length).allMatch(k -> key(rows[k]).equals(other.key(others[k])));
    }

    /** An index for a join, in which every row must have an id of its own. */
    IdIndex checked() {
        IdIndex own = index();
        if (own.size() < table.rows() - table.blankRows.cardinality()) {
            throw table.error(
                    Arrays.stream(table.filledRows())
                            .filter(i -> key(i).isEmpty())
                            .findFirst()
                            .orElseThrow(),
                    position,
                    "the id is empty; give the row one, or delete it");
        }
        if (!own.repeats.isEmpty()) {
            int row = own.repeats.nextSetBit(0);
            throw table.error(
                    row,
                    position,
                    "the id " + Names.quoted(values.text(row)) + " is repeated from "
                            + table.rowAxis.place(own.find(key(row))));
        }
        return own;
    }

    String example() {
        return table.name + " has "
                + Names.quoted(Arrays.stream(table.filledRows())
                        .mapToObj(values::text)
                        .findFirst()
                        .orElse(""));
    }

    @Override
    public String toString() {
        return (position < 0 ? "the row names" : Names.quoted(name)) + " in " + table.name;
    }
}
