package org.mimax.data;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;

/** A vector that is 0 but in some places. */
public final class SparseVector {

    public final int[] places;

    public final double[] values;

    public SparseVector(int[] places, double[] values) {
        this.places = places;
        this.values = values;
    }

    /** What some cells have beyond a common value. NaN counts as that value. */
    public static SparseVector of(double[] cells, double common) {
        int[] places = new int[count(cells, common)];
        double[] values = new double[places.length];
        for (int i = 0, k = 0; k < places.length; i++) {
            if (Math.abs(cells[i] - common) > 0) {
                places[k] = i;
                values[k++] = cells[i] - common;
            }
        }
        return new SparseVector(places, values);
    }

    /** How many places that has. */
    public static int count(double[] cells, double common) {
        int count = 0;
        for (double cell : cells) {
            count += Math.abs(cell - common) > 0 ? 1 : 0;
        }
        return count;
    }

    /** All cells but the zeros. NaN is kept. */
    public static SparseVector withoutZeros(double[] cells) {
        int[] places = new int[cells.length];
        int size = 0;
        for (int i = 0; i < cells.length; i++) {
            places[size] = i;
            size += cells[i] == 0 ? 0 : 1;
        }
        int[] kept = Arrays.copyOf(places, size);
        return new SparseVector(kept, Dense.pick(cells, kept));
    }

    /** The same places with a function of each value. */
    public SparseVector map(DoubleUnaryOperator function) {
        return new SparseVector(places, Each.cell(values, function));
    }

    /** The columns of some rows of a given length. */
    public static SparseVector[] transpose(SparseVector[] rows, int length) {
        int[] sizes = new int[length];
        for (SparseVector row : rows) {
            for (int place : row.places) {
                sizes[place]++;
            }
        }
        int[][] places = Arrays.stream(sizes).mapToObj(int[]::new).toArray(int[][]::new);
        double[][] values = Arrays.stream(sizes).mapToObj(double[]::new).toArray(double[][]::new);
        for (int i = rows.length - 1; i >= 0; i--) {
            for (int k = 0; k < rows[i].places.length; k++) {
                int j = rows[i].places[k];
                places[j][--sizes[j]] = i;
                values[j][sizes[j]] = rows[i].values[k];
            }
        }
        return IntStream.range(0, length)
                .mapToObj(j -> new SparseVector(places[j], values[j]))
                .toArray(SparseVector[]::new);
    }

    public void addTo(double[] target, double factor) {
        for (int k = 0; k < places.length; k++) {
            target[places[k]] += factor * values[k];
        }
    }

    double dot(double[] other) {
        double sum = 0;
        for (int k = 0; k < places.length; k++) {
            sum += values[k] * other[places[k]];
        }
        return sum;
    }
}
