package org.mimax.fit.input;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import org.mimax.data.SparseVector;

/** The cells of a row that is an id and then numbers, most of which are 0. */
public final class SparseCells extends AbstractList<String> {
    /** The places of the other numbers, rising from 1. */
    public final int[] places;

    /** NaN for a missing cell. */
    public final double[] values;

    private final String id;
    private final int size;

    SparseCells(String id, int size, int[] places, double[] values) {
        this.id = id;
        this.size = size;
        this.places = places;
        this.values = values;
    }

    @Override
    public String get(int place) {
        int at = Arrays.binarySearch(places, Objects.checkIndex(place, size));
        return place == 0 ? id : at < 0 ? "0" : Double.toString(values[at]);
    }

    /** All cells, with 0 for the id. */
    public double[] numbers() {
        double[] all = new double[size];
        new SparseVector(places, values).addTo(all, 1);
        return all;
    }

    @Override
    public int size() {
        return size;
    }
}
