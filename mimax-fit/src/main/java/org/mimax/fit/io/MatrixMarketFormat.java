package org.mimax.fit.io;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.mimax.data.Memory;
import org.mimax.fit.table.Axis;
import org.mimax.fit.table.Column;
import org.mimax.fit.table.Header;
import org.mimax.fit.table.Limits;
import org.mimax.fit.table.Message;
import org.mimax.fit.table.MissingValues;
import org.mimax.fit.table.Names;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.table.ReadOptions;
import org.mimax.fit.table.Table;

/** A Matrix Market file. With names beside it, as 10x Genomics writes them, its columns are the samples; without, its rows are. */
final class MatrixMarketFormat implements TableFormat {
    private static final Pattern KINDS = Pattern.compile(
            "matrix (coordinate|array) (real|double|(unsigned-)?integer|pattern) (general|(skew-)?symmetric|hermitian)");

    /** What an entry takes in arrays that grow by a quarter, and what a feature or a sample takes with its name. */
    private static final double ENTRY_BYTES = 15;

    private static final double NAME_BYTES = 250;

    /** Receives the entries of a matrix, whose rows and columns count from 0. */
    private interface Entries {
        void add(int row, int column, double value);
    }

    @Override
    public boolean accepts(byte[] start) {
        return new String(start, StandardCharsets.ISO_8859_1).matches("(?is)%%MatrixMarket\\s.*");
    }

    @Override
    public List<String> kinds(Source source, ReadOptions options) throws IOException {
        return MatrixNames.beside(source.file).kinds(options);
    }

    @Override
    public void read(Source source, ReadOptions options, Input.Batches batches) throws IOException {
        MatrixText text = new MatrixText(source.file, source.bytes);
        text.word();
        String kind = String.join(" ", text.word(), text.word(), text.word(), text.word())
                .toLowerCase(Locale.ROOT);
        if (!KINDS.matcher(kind).matches()) {
            throw text.error("a Matrix Market file of the kind " + Names.quoted(kind.strip())
                    + " cannot be read; write it as 'matrix coordinate real general'");
        }
        MatrixNames beside = MatrixNames.beside(source.file);
        boolean transposed = options.isTransposed || beside.exist();
        text.nextLine();
        int rows = (int) text.whole("the number of rows", 1, Limits.MOST_ROWS);
        int columns = (int) text.whole("the number of columns", 1, Limits.MOST_ROWS);
        if (!kind.endsWith("general") && rows != columns) {
            throw text.error("a symmetric matrix must be square");
        }
        long count =
                kind.contains("array") ? (long) rows * columns : text.whole("the number of entries", 0, Long.MAX_VALUE);
        int samples = transposed ? columns : rows;
        int width =
                Limits.COLUMNS.named("the number of features of " + source.name).check(transposed ? rows : columns);
        Memory.require(
                ENTRY_BYTES * count * (kind.endsWith("general") ? 1 : 2) + NAME_BYTES * ((double) samples + width),
                "reading " + source.name);

        Optional<Column> ids = beside.ids(samples, options);
        Header header = beside.header(width, options);
        SparseColumns features = new SparseColumns(width);
        readEntries(
                text,
                kind,
                rows,
                columns,
                count,
                (row, column, value) -> features.add(transposed ? column : row, transposed ? row : column, value));
        MissingValues missing = new MissingValues(options.missing);
        List<Column> built = IntStream.range(0, width)
                .<Column>mapToObj(j -> missing.mask(NumericColumn.of(samples, features.take(j), new BitSet(0))))
                .toList();

        Table table = new Table(
                source.name,
                header,
                built,
                Axis.counting(transposed ? "column" : "row", 1, samples),
                Axis.counting(transposed ? "row" : "column", 1, width));
        table.rowNames = ids;
        table.isMatrix = true;
        table.notices = transposed
                ? List.of()
                : List.of(Message.of("it has no barcodes.tsv and features.tsv beside it, so its " + samples
                        + " rows are taken for the samples"));
        batches.accept(table, 1);
    }

    private static void readEntries(MatrixText text, String kind, int rows, int columns, long count, Entries entries)
            throws IOException {
        boolean array = kind.contains("array");
        boolean pattern = kind.contains("pattern");
        int mirror = kind.endsWith("general") ? 0 : kind.contains("skew") ? -1 : 1;
        for (long k = 0; k < count; k++) {
            // A symmetric array lists only what is below its diagonal, and the diagonal itself unless it is skew.
            if (array && mirror != 0 && k % rows < k / rows + (mirror < 0 ? 1 : 0)) {
                continue;
            }
            if (!text.nextLine()) {
                throw text.error("it ends after " + k + " of its " + count + " entries");
            }
            int row = (int) (array ? k % rows : text.whole("the row", 1, rows) - 1);
            int column = (int) (array ? k / rows : text.whole("the column", 1, columns) - 1);
            double value = pattern ? 1 : text.number();
            if (value != 0) {
                entries.add(row, column, value);
            }
            if (value != 0 && mirror != 0 && row != column) {
                entries.add(column, row, mirror * value);
            }
        }
        if (text.nextLine()) {
            throw text.error("it has more than the " + count + " entries that it announces");
        }
    }
}
