package org.mimax.fit;

import java.nio.DoubleBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Range;
import org.mimax.data.Memory;
import org.mimax.data.SparseVector;
import org.mimax.fit.input.Input;
import org.mimax.fit.input.MemoryTable;
import org.mimax.fit.table.Limits;
import org.mimax.fit.table.Words;

/**
 * A table in memory, with a row for each thing. It is read as the same table in a CSV file would be, so its model also
 * takes such files. Immutable: the arrays are copied, and each fluent call returns a copy.
 *
 * <pre>{@code
 * DataTable genes = DataTable.of(cells).names("cd4", "cd8").ids(barcodes);
 * Fitting.ofTables(FileOptions.defaults().id("cell"), genes, proteins).fit();
 * }</pre>
 */
public final class DataTable {
    private static final Range ROWS = Range.of("the number of rows of a table", 1, Limits.MOST_ROWS);

    private final MemoryTable table;

    private DataTable(MemoryTable table) {
        this.table = table;
    }

    /**
     * A table of numbers.
     *
     * @param rows equally long, with NaN for an empty cell
     * @return the table
     */
    public static DataTable of(double[]... rows) {
        ROWS.check(rows.length);
        return dense(rows.length, rows[0].length, i -> rows[i].clone());
    }

    /**
     * The same from one block of memory, as numpy has an array.
     *
     * @param rows how many
     * @param columns how many
     * @param cells row after row, from its position to its limit
     * @return the table
     */
    public static DataTable ofRows(int rows, int columns, DoubleBuffer cells) {
        return strided(rows, columns, cells.slice(), columns, 1);
    }

    /**
     * The same as pandas and R have a table.
     *
     * @param rows how many
     * @param columns how many
     * @param cells column after column, from its position to its limit
     * @return the table
     */
    public static DataTable ofColumns(int rows, int columns, DoubleBuffer cells) {
        return strided(rows, columns, cells.slice(), 1, rows);
    }

    private static DataTable strided(int rows, int columns, DoubleBuffer cells, int down, int across) {
        double size = (double) ROWS.check(rows) * columns;
        Range.of("the number of cells", size, size).check(cells.limit());
        return dense(rows, columns, i -> {
            double[] row = new double[columns];
            Arrays.setAll(row, j -> cells.get(i * down + j * across));
            return row;
        });
    }

    private static DataTable dense(int rows, int columns, IntFunction<double[]> row) {
        Memory.require(Memory.ofMatrix(rows, Limits.COLUMNS.check(columns)), "a copy of the table");
        return new DataTable(new MemoryTable(
                columns, IntStream.range(0, rows).mapToObj(row).toArray(double[][]::new), new SparseVector[0]));
    }

    /**
     * A table of numbers of which most are 0, in compressed sparse rows. It is never spread out.
     *
     * @param columns how many
     * @param starts where each row starts in the next two, and then their length
     * @param places each cell's column, counting from 0, and rising within a row
     * @param values each cell's number, or NaN if it is empty
     * @return the table
     */
    public static DataTable ofSparse(int columns, int[] starts, int[] places, double[] values) {
        SparseVector[] rows = new SparseVector[ROWS.check(starts.length - 1)];
        Limits.COLUMNS.check(columns);
        if (starts[0] != 0
                || starts[rows.length] != places.length
                || places.length != values.length
                || IntStream.range(0, rows.length).anyMatch(i -> starts[i] > starts[i + 1])) {
            throw new IllegalArgumentException("the starts must rise from 0 to the number of places and of values");
        }
        Memory.require((Integer.BYTES + Double.BYTES) * (double) values.length, "a copy of the table");
        for (int i = 0; i < rows.length; i++) {
            int[] own = Arrays.copyOfRange(places, starts[i], starts[i + 1]);
            for (int k = 0; k < own.length; k++) {
                if (own[k] >= columns || own[k] <= (k == 0 ? -1 : own[k - 1])) {
                    throw new IllegalArgumentException(
                            "the places of row " + i + " must rise within 0 to " + (columns - 1));
                }
            }
            Arrays.setAll(own, k -> own[k] + 1); // after the cell of the id
            rows[i] = new SparseVector(own, Arrays.copyOfRange(values, starts[i], starts[i + 1]));
        }
        return new DataTable(new MemoryTable(columns, new double[0][], rows));
    }

    /**
     * Names the columns, by which a model then finds them. Without names it takes them by position.
     *
     * @param names one for each column
     * @return a copy with those names
     */
    public DataTable names(String... names) {
        Range.of("the number of names", table.width, table.width).check(names.length);
        return new DataTable(table.with(copy -> copy.names = trimmed(names)));
    }

    /**
     * Names the rows. The ids answer to any name that {@link FileOptions#id} gives, unless a column has that name.
     *
     * @param ids one for each row
     * @return a copy with those ids
     */
    public DataTable ids(String... ids) {
        Range.of("the number of ids", table.rows, table.rows).check(ids.length);
        return new DataTable(table.with(copy -> copy.ids = List.of(ids)));
    }

    /**
     * Says that the numbers of a column stand for texts, as in R's factors.
     *
     * @param column which one, counting from 0, of a table that is not sparse
     * @param levels the texts for 0, 1 and so on
     * @return a copy with texts in that column
     */
    public DataTable levels(int column, String... levels) {
        if (table.isSparse()) {
            throw new IllegalArgumentException("a sparse table has only numbers");
        }
        Map<Integer, List<String>> all = new HashMap<>(table.levels);
        all.put(Range.of("the column", 0, table.width - 1).check(column), trimmed(levels));
        return new DataTable(table.with(copy -> copy.levels = all));
    }

    private static List<String> trimmed(String[] texts) {
        return Stream.of(texts).map(Words::trimmed).toList();
    }

    Input titled(String title) {
        return table.with(copy -> copy.title = title);
    }

    /** Takes the number of the view that each is, unless one is split into them. */
    static List<Input> titled(DataTable[] tables, List<Integer> views) {
        return IntStream.range(0, tables.length)
                .mapToObj(k -> tables[k].titled(tables.length == views.size() ? "table " + views.get(k) : "the table"))
                .toList();
    }

    @Override
    public String toString() {
        return "table of " + table.rows + " rows and " + table.width + " columns";
    }
}
