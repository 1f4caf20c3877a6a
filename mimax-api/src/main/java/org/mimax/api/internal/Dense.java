package org.mimax.api.internal;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Vectors, and their products with a matrix. Plain loops over four rows at a time beat the libraries for these shapes. */
public final class Dense {
    /** So many rows stay in the cache while their columns are read. */
    private static final int TILE = 32;

    /** The bits of a digit in the sorting of many values. */
    private static final int RADIX = 11;

    private Dense() {}

    /** Four sums side by side, since one would wait for each addition. */
    public static double dot(double[] a, double[] b) {
        double s0 = 0;
        double s1 = 0;
        double s2 = 0;
        double s3 = 0;
        int i = 0;
        for (; i + 3 < a.length; i += 4) {
            s0 += a[i] * b[i];
            s1 += a[i + 1] * b[i + 1];
            s2 += a[i + 2] * b[i + 2];
            s3 += a[i + 3] * b[i + 3];
        }
        for (; i < a.length; i++) {
            s0 += a[i] * b[i];
        }
        return (s0 + s1) + (s2 + s3);
    }

    /** Adds a multiple of one vector to another. */
    public static void add(double[] target, double factor, double[] vector) {
        for (int i = 0; i < target.length; i++) {
            target[i] += factor * vector[i];
        }
    }

    public static double[] scaled(double[] vector, double factor) {
        double[] result = new double[vector.length];
        add(result, factor, vector);
        return result;
    }

    /** One vector after the other. */
    public static double[] joined(double[] first, double[] second) {
        double[] all = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, all, first.length, second.length);
        return all;
    }

    public static double[] unit(double[] vector) {
        return scaled(vector, 1 / Math.sqrt(dot(vector, vector)));
    }

    /** The same, but a vector of zeros is returned as it is. */
    public static double[] unitOrZero(double[] vector) {
        return dot(vector, vector) > 0 ? unit(vector) : vector;
    }

    /** A vector less its projection on the orthonormal columns of a matrix. */
    public static double[] residual(double[][] basis, double[] vector) {
        double[] left = vector.clone();
        add(left, -1, times(basis, transposeTimes(basis, vector)));
        return left;
    }

    /** The product X v. */
    public static double[] times(double[][] rows, double[] vector) {
        double[] result = new double[rows.length];
        int i = 0;
        for (; i + 3 < rows.length; i += 4) {
            double[] row0 = rows[i];
            double[] row1 = rows[i + 1];
            double[] row2 = rows[i + 2];
            double[] row3 = rows[i + 3];
            double sum0 = 0;
            double sum1 = 0;
            double sum2 = 0;
            double sum3 = 0;
            for (int j = 0; j < vector.length; j++) {
                sum0 += row0[j] * vector[j];
                sum1 += row1[j] * vector[j];
                sum2 += row2[j] * vector[j];
                sum3 += row3[j] * vector[j];
            }
            result[i] = sum0;
            result[i + 1] = sum1;
            result[i + 2] = sum2;
            result[i + 3] = sum3;
        }
        for (; i < rows.length; i++) {
            result[i] = dot(rows[i], vector);
        }
        return result;
    }

    /** The product Xᵀ v. */
    public static double[] transposeTimes(double[][] rows, double[] vector) {
        return transposeTimes(rows, vector, rows[0].length);
    }

    /** The same for the first rows, as many as the vector has entries, and the first columns. */
    public static double[] transposeTimes(double[][] rows, double[] vector, int columns) {
        double[] result = new double[columns];
        int i = 0;
        for (; i + 3 < vector.length; i += 4) {
            double[] row0 = rows[i];
            double[] row1 = rows[i + 1];
            double[] row2 = rows[i + 2];
            double[] row3 = rows[i + 3];
            double v0 = vector[i];
            double v1 = vector[i + 1];
            double v2 = vector[i + 2];
            double v3 = vector[i + 3];
            for (int j = 0; j < result.length; j++) {
                result[j] += v0 * row0[j] + v1 * row1[j] + v2 * row2[j] + v3 * row3[j];
            }
        }
        for (; i < vector.length; i++) {
            add(result, vector[i], rows[i]);
        }
        return result;
    }

    public static double[][] transpose(double[][] rows) {
        double[][] columns = new double[rows[0].length][rows.length];
        for (int start = 0; start < rows.length; start += TILE) {
            for (int j = 0; j < columns.length; j++) {
                double[] column = columns[j];
                for (int i = start; i < Math.min(rows.length, start + TILE); i++) {
                    column[i] = rows[i][j];
                }
            }
        }
        return columns;
    }

    public static double[][] pick(double[][] rows, int[] indices) {
        double[][] picked = new double[indices.length][];
        for (int i = 0; i < picked.length; i++) {
            picked[i] = rows[indices[i]];
        }
        return picked;
    }

    public static int[] pick(int[] values, int[] indices) {
        int[] picked = new int[indices.length];
        for (int i = 0; i < picked.length; i++) {
            picked[i] = values[indices[i]];
        }
        return picked;
    }

    public static double[] pick(double[] values, int[] indices) {
        double[] picked = new double[indices.length];
        for (int i = 0; i < picked.length; i++) {
            picked[i] = values[indices[i]];
        }
        return picked;
    }

    /** The index of the first of the largest values. */
    public static int largest(double[] values) {
        int best = 0;
        for (int i = 1; i < values.length; i++) {
            best = values[i] > values[best] ? i : best;
        }
        return best;
    }

    /** The numbers from 0 to count − 1 in a random order. */
    public static int[] shuffled(int count, SplittableRandom random) {
        int[] order = new int[count];
        for (int i = 1; i < count; i++) {
            int other = random.nextInt(i + 1);
            order[i] = order[other];
            order[other] = i;
        }
        return order;
    }

    /** Gram–Schmidt, in place. */
    public static double[][] orthonormalise(double[][] rows) {
        for (int i = 0; i < rows.length; i++) {
            for (int j = 0; j < i; j++) {
                add(rows[i], -dot(rows[i], rows[j]), rows[j]);
            }
            rows[i] = unit(rows[i]);
        }
        return rows;
    }

    /** The product entry by entry. */
    public static double[] hadamard(double[] vector, double[] factors) {
        double[] result = new double[vector.length];
        for (int j = 0; j < result.length; j++) {
            result[j] = vector[j] * factors[j];
        }
        return result;
    }

    /** Divides entry by entry, in place. */
    public static void divide(double[] values, double[] divisors) {
        for (int i = 0; i < values.length; i++) {
            values[i] /= divisors[i];
        }
    }

    public static double mean(double[] values) {
        double even = values.length % 2 == 0 ? 0 : values[values.length - 1];
        double odd = 0;
        for (int i = 0; i + 1 < values.length; i += 2) {
            even += values[i];
            odd += values[i + 1];
        }
        return (even + odd) / values.length;
    }

    public static double[] squaredLengths(double[][] rows) {
        return Arrays.stream(rows).mapToDouble(row -> dot(row, row)).toArray();
    }

    /** The indices of some values, from the least value up. Equal values keep their order, and NaN comes last. It is a radix sort. */
    public static int[] order(double[] values) {
        long[] keys = new long[values.length];
        int[] order = new int[values.length];
        long differing = 0;
        for (int i = 0; i < keys.length; i++) {
            long bits = Double.doubleToLongBits(values[i]);
            keys[i] = bits ^ ((bits >> 63) | Long.MIN_VALUE);
            differing |= keys[i] ^ keys[0];
            order[i] = i;
        }
        int width = values.length < 1 << RADIX ? Byte.SIZE : RADIX;
        for (int shift = Long.numberOfTrailingZeros(differing); shift < Long.SIZE; shift += width) {
            order = byDigit(keys, order, shift, (1 << width) - 1);
        }
        return order;
    }

    private static int[] byDigit(long[] keys, int[] order, int shift, int mask) {
        int[] starts = new int[mask + 2];
        for (long key : keys) {
            starts[1 + ((int) (key >>> shift) & mask)]++;
        }
        for (int digit = 0; digit < mask; digit++) {
            starts[digit + 1] += starts[digit];
        }
        int[] sorted = new int[order.length];
        for (int i : order) {
            sorted[starts[(int) (keys[i] >>> shift) & mask]++] = i;
        }
        return sorted;
    }

    /** A copy of some values, less their mean. */
    public static double[] centred(double[] values) {
        double mean = mean(values);
        return Arrays.stream(values).map(value -> value - mean).toArray();
    }
}
