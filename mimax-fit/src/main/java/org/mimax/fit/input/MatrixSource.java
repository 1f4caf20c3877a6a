package org.mimax.fit.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.mimax.data.Memory;
import org.mimax.fit.table.Limits;
import org.mimax.fit.table.Words;

/** A Matrix Market file, read whole. With names beside it, its rows are the features; without, they are the things. */
final class MatrixSource implements NumberSource {
    private static final String KINDS =
            "matrix (coordinate (real|double|integer|pattern) (general|symmetric)|array (real|double|integer) general)";

    /** What an id takes while it is read. */
    private static final double ID_BYTES = 150;

    private final boolean transposed;
    private final int things;
    private final List<String> ids;
    private final MatrixNames.Features features;
    private final int width;
    private final SparseRows entries;
    private int given;

    MatrixSource(Path path, InputStream bytes, Reading reading) throws IOException {
        try (bytes) {
            MatrixText text = new MatrixText(path, bytes);
            String banner = String.join(" ", text.word(), text.word(), text.word(), text.word(), text.word());
            String kind = banner.substring(banner.indexOf(' ') + 1).toLowerCase(Locale.ROOT);
            if (!kind.matches(KINDS)) {
                throw text.complaint("a Matrix Market file of the kind " + Words.quoted(kind.strip())
                        + " cannot be read; write it as 'matrix coordinate real general'");
            }
            MatrixNames beside = MatrixNames.beside(path);
            transposed = reading.isTransposed || beside.exist();
            text.nextLine();
            int rows = (int) text.whole("the number of rows", 1, Limits.MOST_ROWS);
            int columns = (int) text.whole("the number of columns", 1, Limits.MOST_ROWS);
            long cells = (long) rows * columns;
            long count = kind.contains("array") ? cells : text.whole("the number of entries", 0, cells);
            if (kind.endsWith("symmetric") && rows != columns) {
                throw text.complaint("a symmetric matrix must be square");
            }
            things = transposed ? columns : rows;
            width = Limits.COLUMNS.named("the number of features of " + path).check(transposed ? rows : columns);
            Memory.require(
                    SparseRows.ENTRY_BYTES * count * (kind.endsWith("symmetric") ? 2 : 1)
                            + (SparseRows.ROW_BYTES + ID_BYTES) * things,
                    "reading " + path);
            ids = beside.ids(things, reading);
            features = beside.features(width, reading);
            entries = new SparseRows(things, width);
            read(text, kind, rows, columns, count);
        }
    }

    private void read(MatrixText text, String kind, int rows, int columns, long count) throws IOException {
        boolean array = kind.contains("array");
        boolean pattern = kind.contains("pattern");
        boolean symmetric = kind.endsWith("symmetric");
        for (long k = 0; k < count; k++) {
            if (!text.nextLine()) {
                throw text.complaint("it ends after " + k + " of its " + count + " entries");
            }
            int row = (int) (array ? k % rows + 1 : text.whole("the row", 1, rows));
            int column = (int) (array ? k / rows + 1 : text.whole("the column", 1, columns));
            double value = pattern ? 1 : text.number();
            if (transposed || symmetric) {
                entries.add(column, row, value);
            }
            if (symmetric ? row != column : !transposed) {
                entries.add(row, column, value);
            }
        }
        if (text.nextLine()) {
            throw text.complaint("it has more than the " + count + " entries that it announces");
        }
    }

    @Override
    public Optional<Line> next() {
        if (given == things) {
            return Optional.empty();
        }
        given++;
        return Optional.of(
                new Line(given, entries.take(given, ids.isEmpty() ? String.valueOf(given) : ids.get(given - 1))));
    }

    @Override
    public double estimatedLines() {
        return things;
    }

    @Override
    public Layout layout(List<Line> head, Optional<Boolean> saidToHaveHeader, Set<String> expected) {
        return Layout.afterIds(features.names(), width, head);
    }

    @Override
    public String omittedPrefix() {
        return features.omittedPrefix();
    }

    @Override
    public boolean leadsWithIds() {
        return !ids.isEmpty();
    }

    @Override
    public String place(long line) {
        return (transposed ? "column " : "row ") + line;
    }

    @Override
    public String place(long line, int column) {
        return place(line) + (column == 0 ? "" : (transposed ? ", row " : ", column ") + column);
    }

    @Override
    public List<String> notices() {
        return transposed
                ? List.of()
                : List.of("no names stand beside it, so its " + things + " rows are taken for the things");
    }
}
