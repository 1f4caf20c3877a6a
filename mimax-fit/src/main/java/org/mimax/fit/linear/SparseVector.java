package org.mimax.fit.linear;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.mimax.api.internal.Interruption;
import org.mimax.data.Each;

/** A vector that is 0 but in some indices. */
public final class SparseVector {

    public final int[] indices;

    public final double[] values;

    public SparseVector(int[] indices, double[] values) {
        this.indices = indices;
        this.values = values;
    }

    /** What some values have beyond a common value. NaN counts as that value. */
    public static SparseVector of(double[] dense, double common) {
        Builder entries = new Builder(count(dense, common));
        for (int i = 0; i < dense.length; i++) {
            if (Math.abs(dense[i] - common) > 0) {
                entries.add(i, dense[i] - common);
            }
        }
        return entries.build();
    }

    /** How many indices that has. */
    public static int count(double[] values, double common) {
        int count = 0;
        for (double value : values) {
            count += Math.abs(value - common) > 0 ? 1 : 0;
        }
        return count;
    }

    /** Collects entries one by one. */
    public static final class Builder {
        private int[] indices;
        private double[] values;
        private int size;

        public Builder(int capacity) {
            indices = new int[capacity];
            values = new double[capacity];
        }

        public void add(int index, double value) {
            if (size == indices.length) {
                indices = Arrays.copyOf(indices, size + size / 4 + 4);
                values = Arrays.copyOf(values, indices.length);
            }
            indices[size] = index;
            values[size++] = value;
        }

        public SparseVector build() {
            return size == indices.length
                    ? new SparseVector(indices, values)
                    : new SparseVector(Arrays.copyOf(indices, size), Arrays.copyOf(values, size));
        }
    }

    /** The same with rising indices, in which entries of one index are added up. It is this vector if they rise already. */
    public SparseVector summed() {
        int rising = 1;
        while (rising < indices.length && indices[rising] > indices[rising - 1]) {
            rising++;
        }
        if (rising >= indices.length) {
            return this;
        }
        long[] order = new long[indices.length];
        Arrays.setAll(order, k -> (long) indices[k] << 32 | k);
        Arrays.sort(order);
        Builder sums = new Builder(order.length);
        for (long entry : order) {
            int k = (int) entry;
            if (sums.size > 0 && sums.indices[sums.size - 1] == indices[k]) {
                sums.values[sums.size - 1] += values[k];
            } else {
                sums.add(indices[k], values[k]);
            }
        }
        return sums.build();
    }

    /** Applies a function to each value. */
    public SparseVector map(DoubleUnaryOperator function) {
        return new SparseVector(indices, Each.value(values, function));
    }

    /** The columns of some rows of a given length. */
    public static SparseVector[] transpose(SparseVector[] rows, int length) {
        int[] sizes = new int[length];
        for (SparseVector row : rows) {
            for (int place : row.indices) {
                sizes[place]++;
            }
        }
        int[][] indices = Arrays.stream(sizes).mapToObj(int[]::new).toArray(int[][]::new);
        double[][] values = Arrays.stream(sizes).mapToObj(double[]::new).toArray(double[][]::new);
        for (int i = rows.length - 1; i >= 0; i--) {
            for (int k = 0; k < rows[i].indices.length; k++) {
                int j = rows[i].indices[k];
                indices[j][--sizes[j]] = i;
                values[j][sizes[j]] = rows[i].values[k];
            }
        }
        return IntStream.range(0, length)
                .mapToObj(j -> new SparseVector(indices[j], values[j]))
                .toArray(SparseVector[]::new);
    }

    /** The columns of a CSR matrix, which have so many entries. Each thread fills a strip of them. */
    public static SparseVector[] transpose(int[] indptr, int[] indices, IntToDoubleFunction data, int[] sizes) {
        int[][] rows = Arrays.stream(sizes).parallel().mapToObj(int[]::new).toArray(int[][]::new);
        double[][] values =
                Arrays.stream(sizes).parallel().mapToObj(double[]::new).toArray(double[][]::new);
        int strips = Math.min(4, Runtime.getRuntime().availableProcessors());
        IntStream.range(0, strips).parallel().forEach(strip -> {
            Interruption.check();
            int from = (int) ((long) sizes.length * strip / strips);
            int[] filled = new int[(int) ((long) sizes.length * (strip + 1) / strips) - from];
            for (int i = 0; i + 1 < indptr.length; i++) {
                for (int k = indptr[i]; k < indptr[i + 1]; k++) {
                    int j = indices[k];
                    if (Integer.compareUnsigned(j - from, filled.length) < 0) {
                        rows[j][filled[j - from]] = i;
                        values[j][filled[j - from]++] = data.applyAsDouble(k);
                    }
                }
            }
        });
        return IntStream.range(0, sizes.length)
                .mapToObj(j -> new SparseVector(rows[j], values[j]))
                .toArray(SparseVector[]::new);
    }

    public void addTo(double[] target, double factor) {
        for (int k = 0; k < indices.length; k++) {
            target[indices[k]] += factor * values[k];
        }
    }

    public double dot(double[] other) {
        double sum = 0;
        for (int k = 0; k < indices.length; k++) {
            sum += values[k] * other[indices[k]];
        }
        return sum;
    }
}
