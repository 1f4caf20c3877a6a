package org.mimax.fit.input;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.mimax.data.SparseVector;
import org.mimax.fit.table.CopyOnChange;
import org.mimax.fit.table.ViewData;

/** Rows in memory, which are read as the lines of a file are. Only a fresh copy is ever changed. */
public final class MemoryTable extends CopyOnChange<MemoryTable> implements Input {
    public final int rows;
    public final int width;

    /** Each is empty if there are none. */
    public List<String> names = List.of();

    public List<String> ids = List.of();

    /** The columns whose numbers stand for words. */
    public Map<Integer, List<String>> levels = Map.of();

    public String title = "";

    /** One of the two is empty. The places of sparse rows count from 1. */
    private final double[][] dense;

    private final SparseVector[] sparse;

    public MemoryTable(int width, double[][] dense, SparseVector[] sparse) {
        rows = dense.length + sparse.length;
        this.width = width;
        this.dense = dense;
        this.sparse = sparse;
    }

    public boolean isSparse() {
        return sparse.length > 0;
    }

    @Override
    public RowSource open(Reading reading) {
        if (reading.isTransposed) {
            throw new IllegalArgumentException(title + " is in memory, and only a file can be read transposed");
        }
        return new Source();
    }

    @Override
    public boolean isPipe() {
        return false;
    }

    @Override
    public String toString() {
        return title;
    }

    private final class Source implements NumberSource {
        private final List<List<String>> words = IntStream.range(0, width)
                .mapToObj(j -> levels.getOrDefault(j, List.of()))
                .toList();
        private int given;

        @Override
        public Optional<Line> next() {
            if (given == rows) {
                return Optional.empty();
            }
            int i = given++;
            String id = ids.isEmpty() ? "" : ids.get(i);
            Supplier<String> place = () -> "row " + i + " of " + title;
            if (!isSparse()) {
                ViewData.checkRow(dense[i], width, place);
                levels.forEach((j, own) -> checkLevel(dense[i][j], j, own.size(), place));
                return Optional.of(new Line(given, new DenseCells(id, dense[i], words)));
            }
            SparseCells cells = new SparseCells(id, width + 1, sparse[i].places, sparse[i].values);
            if (Arrays.stream(cells.values).anyMatch(cell -> Math.abs(cell) > ViewData.LARGEST)) {
                ViewData.checkRow(Arrays.copyOfRange(cells.numbers(), 1, width + 1), width, place);
            }
            return Optional.of(new Line(given, cells));
        }

        private static void checkLevel(double cell, int column, int count, Supplier<String> place) {
            if (!Double.isNaN(cell) && (cell != Math.rint(cell) || cell < 0 || cell >= count)) {
                throw new IllegalArgumentException(place.get() + " has " + cell + " in column " + column
                        + " (counting from 0), whose levels are 0 to " + (count - 1));
            }
        }

        @Override
        public double estimatedLines() {
            return rows;
        }

        @Override
        public Layout layout(List<Line> head, Optional<Boolean> saidToHaveHeader, Set<String> expected) {
            return Layout.afterIds(names, width, head);
        }

        @Override
        public boolean leadsWithIds() {
            return !ids.isEmpty();
        }

        @Override
        public String place(long line) {
            return "row " + (line - 1);
        }

        @Override
        public String place(long line, int column) {
            return place(line);
        }
    }
}
