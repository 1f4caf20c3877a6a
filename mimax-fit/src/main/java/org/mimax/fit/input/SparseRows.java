package org.mimax.fit.input;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Collects the entries of a matrix, in any order, and gives up each row once. */
final class SparseRows {
    /** An entry's place and value, in arrays that grow by a quarter; and a row's two arrays. */
    static final double ENTRY_BYTES = 15;

    static final double ROW_BYTES = 100;

    private static final int[] NO_PLACES = {};
    private static final double[] NO_VALUES = {};

    private final int[][] places;
    private final double[][] values;
    private final int[] sizes;
    private final int width;

    SparseRows(int rows, int width) {
        this.width = width;
        places = new int[rows][];
        values = new double[rows][];
        sizes = new int[rows];
        Arrays.fill(places, NO_PLACES);
        Arrays.fill(values, NO_VALUES);
    }

    /** Both count from 1. */
    void add(int row, int place, double value) {
        if (value == 0) {
            return;
        }
        int i = row - 1;
        int size = sizes[i]++;
        if (size == places[i].length) {
            places[i] = Arrays.copyOf(places[i], size + size / 4 + 4);
            values[i] = Arrays.copyOf(values[i], places[i].length);
        }
        places[i][size] = place;
        values[i][size] = value;
    }

    /** Entries in one place add up, as in SciPy and R. */
    SparseCells take(int row, String id) {
        int i = row - 1;
        int[] at = places[i];
        double[] own = values[i];
        places[i] = NO_PLACES;
        values[i] = NO_VALUES;
        if (IntStream.range(1, sizes[i]).allMatch(k -> at[k - 1] < at[k])) {
            return new SparseCells(id, width + 1, Arrays.copyOf(at, sizes[i]), Arrays.copyOf(own, sizes[i]));
        }
        int[] rising = Arrays.stream(at, 0, sizes[i]).sorted().distinct().toArray();
        double[] sums = new double[rising.length];
        for (int k = 0; k < sizes[i]; k++) {
            sums[Arrays.binarySearch(rising, at[k])] += own[k];
        }
        return new SparseCells(id, width + 1, rising, sums);
    }
}
