package org.mimax.fit.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Some different rows of a table, in any order. The index −1 stands for a row that the table lacks. */
public final class Selection {
    public final int[] indices;
    final BitSet absent = new BitSet();

    private final int sourceLength;
    /** Whether the rows follow one another in the table. */
    private final boolean isBlock;

    private int[] places = {};

    public Selection(int[] indices, int sourceLength) {
        this.indices = indices;
        this.sourceLength = sourceLength;
        IntStream.range(0, indices.length).filter(k -> indices[k] < 0).forEach(absent::set);
        isBlock = absent.isEmpty() && IntStream.range(0, indices.length).allMatch(k -> indices[k] == indices[0] + k);
    }

    /** So many rows from a first one on, as far as the table goes. */
    public static Selection block(int from, int count, int sourceLength) {
        return new Selection(
                IntStream.range(from, Math.min(sourceLength, from + count)).toArray(), sourceLength);
    }

    public boolean isAll() {
        return isBlock && indices.length == sourceLength;
    }

    /** For each row of the table, its place in the selection, or −1. */
    synchronized IntUnaryOperator places() {
        if (isBlock) {
            return i -> indices.length > 0 && i < indices[0] + indices.length ? Math.max(-1, i - indices[0]) : -1;
        }
        if (places.length == 0) {
            places = new int[sourceLength];
            Arrays.fill(places, -1);
            IntStream.range(0, indices.length).filter(k -> indices[k] >= 0).forEach(k -> places[indices[k]] = k);
        }
        return i -> places[i];
    }

    /** These rows of some columns. Each column is made when it is asked for, so that a view is never copied whole. */
    public List<NumericColumn> of(List<NumericColumn> columns) {
        return Table.lazily(columns.size(), j -> columns.get(j).select(this));
    }
}
