package org.mimax.fit.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.mimax.data.SparseVector;

/** The cells of one column, with NaN for an empty one. If most are 0 or empty, it holds only the others. */
public abstract class ColumnCells {
    /** With less than this share of other cells, holding only those saves both memory and time. */
    public static final double SPARSE = 0.25;

    /** Takes a cell and its row. */
    public interface Visitor {
        void visit(int row, double cell);
    }

    public final int length;

    /** How many cells are neither 0 nor empty, and how many are not 0. */
    final int filled;

    final int listed;

    private ColumnCells(int length, int filled, int empty) {
        this.length = length;
        this.filled = filled;
        listed = filled + empty;
    }

    /** May keep the array. */
    public static ColumnCells of(double[] cells) {
        BitSet empty = new BitSet(0);
        for (int i = cells.length - 1; i >= 0; i--) {
            if (Double.isNaN(cells[i])) {
                empty.set(i);
            }
        }
        int filled = SparseVector.count(cells, 0);
        return filled < SPARSE * cells.length
                ? new Few(cells.length, SparseVector.of(cells, 0), empty)
                : new All(cells, filled, empty.cardinality());
    }

    /** From the cells that may not be 0, in any order. The given rows are empty, whatever those say. */
    public static ColumnCells of(int length, SparseVector entries, BitSet emptyRows) {
        BitSet empty = (BitSet) emptyRows.clone();
        long[] kept = new long[entries.places.length];
        int count = 0;
        for (int k = 0; k < kept.length; k++) {
            if (Double.isNaN(entries.values[k])) {
                empty.set(entries.places[k]);
            } else if (entries.values[k] != 0 && !empty.get(entries.places[k])) {
                kept[count++] = (long) entries.places[k] << 32 | k;
            }
        }
        Arrays.sort(kept, 0, count);
        SparseVector sorted = new SparseVector(new int[count], new double[count]);
        for (int k = 0; k < count; k++) {
            sorted.places[k] = (int) (kept[k] >> 32);
            sorted.values[k] = entries.values[(int) kept[k]];
        }
        Few few = new Few(length, sorted, empty);
        return count < SPARSE * length ? few : of(few.all());
    }

    /** Not to be changed. */
    public abstract double[] all();

    abstract double get(int row);

    /** Visits the cells that are not 0, the empty ones too, in no particular order. */
    public abstract void forEach(Visitor visitor);

    public boolean varies() {
        double[] range =
                listed < length ? new double[2] : new double[] {Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};
        forEach((i, cell) -> {
            range[0] = cell < range[0] ? cell : range[0];
            range[1] = cell > range[1] ? cell : range[1];
        });
        return ViewData.varies(range[0], range[1]);
    }

    /** Those cells within some rows. It takes each row's place among them, or −1. */
    public SparseVector within(int[] placeOfRow) {
        int[] places = new int[listed];
        double[] values = new double[listed];
        int[] count = {0};
        forEach((i, cell) -> {
            if (placeOfRow[i] >= 0) {
                places[count[0]] = placeOfRow[i];
                values[count[0]++] = cell;
            }
        });
        return new SparseVector(Arrays.copyOf(places, count[0]), Arrays.copyOf(values, count[0]));
    }

    /** Each of so many rows' place among some, or −1. */
    public static int[] places(int[] rows, int count) {
        int[] places = new int[count];
        Arrays.fill(places, -1);
        IntStream.range(0, rows.length).forEach(k -> places[rows[k]] = k);
        return places;
    }

    /** Mixes a cell with its row or column. Sums of these tell different cells apart, in whatever order they are added. */
    public static long hash(int place, double cell) {
        return new SplittableRandom(new SplittableRandom(Double.doubleToLongBits(cell)).nextLong() + place).nextLong();
    }

    private static final class All extends ColumnCells {
        private final double[] cells;

        All(double[] cells, int filled, int empty) {
            super(cells.length, filled, empty);
            this.cells = cells;
        }

        @Override
        public double[] all() {
            return cells;
        }

        @Override
        double get(int row) {
            return cells[row];
        }

        @Override
        public void forEach(Visitor visitor) {
            for (int i = 0; i < cells.length; i++) {
                if (cells[i] != 0) {
                    visitor.visit(i, cells[i]);
                }
            }
        }
    }

    private static final class Few extends ColumnCells {
        /** In rising places. */
        private final SparseVector others;

        private final BitSet empty;

        Few(int length, SparseVector others, BitSet empty) {
            super(length, others.places.length, empty.cardinality());
            this.others = others;
            this.empty = empty;
        }

        @Override
        public double[] all() {
            double[] cells = new double[length];
            forEach((i, cell) -> cells[i] = cell);
            return cells;
        }

        @Override
        double get(int row) {
            int at = Arrays.binarySearch(others.places, row);
            return at >= 0 ? others.values[at] : empty.get(row) ? Double.NaN : 0;
        }

        @Override
        public void forEach(Visitor visitor) {
            for (int k = 0; k < filled; k++) {
                visitor.visit(others.places[k], others.values[k]);
            }
            for (int i = empty.nextSetBit(0); i >= 0; i = empty.nextSetBit(i + 1)) {
                visitor.visit(i, Double.NaN);
            }
        }
    }
}
