package org.mimax.fit.io;

import java.util.stream.Stream;
import org.mimax.fit.linear.SparseVector;

/** Collects entries in any order. They wait in a buffer for each strip of columns, since writing to all columns at once would miss the cache. */
final class SparseColumns {
    private static final int STRIP = 256;
    private static final int WAITING = 1 << 13;

    private final SparseVector.Builder[] columns;

    /** For each strip: the row and the column of each waiting entry, its value, and their number. */
    private final int[][] places;

    private final double[][] values;
    private final int[] sizes;

    SparseColumns(int width) {
        columns =
                Stream.generate(() -> new SparseVector.Builder(0)).limit(width).toArray(SparseVector.Builder[]::new);
        sizes = new int[width / STRIP + 1];
        int waiting = Math.min(WAITING, STRIP * WAITING / sizes.length);
        places = new int[sizes.length][2 * waiting];
        values = new double[sizes.length][waiting];
    }

    void add(int row, int column, double value) {
        int strip = column / STRIP;
        int k = sizes[strip]++;
        places[strip][2 * k] = row;
        places[strip][2 * k + 1] = column;
        values[strip][k] = value;
        if (k + 1 == values[strip].length) {
            flush(strip);
        }
    }

    private void flush(int strip) {
        for (int k = 0; k < sizes[strip]; k++) {
            columns[places[strip][2 * k + 1]].add(places[strip][2 * k], values[strip][k]);
        }
        sizes[strip] = 0;
    }

    /** A column's entries, which are then forgotten. */
    SparseVector take(int column) {
        flush(column / STRIP);
        SparseVector entries = columns[column].build();
        columns[column] = new SparseVector.Builder(0);
        return entries;
    }
}
