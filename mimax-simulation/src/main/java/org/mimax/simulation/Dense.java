package org.mimax.simulation;

import java.util.Arrays;

/** Dense products as plain loops over rows, four at a time, which beats the matrix libraries for these shapes. */
final class Dense {
    private Dense() {}

    static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    /** Adds a multiple of one vector to another. */
    static void add(double[] target, double factor, double[] vector) {
        for (int i = 0; i < target.length; i++) {
            target[i] += factor * vector[i];
        }
    }

    static double[] scaled(double[] vector, double factor) {
        double[] result = new double[vector.length];
        add(result, factor, vector);
        return result;
    }

    static double[] unit(double[] vector) {
        return scaled(vector, 1 / Math.sqrt(dot(vector, vector)));
    }

    /** The product X v. */
    static double[] times(double[][] rows, double[] vector) {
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
    static double[] transposeTimes(double[][] rows, double[] vector) {
        double[] result = new double[rows[0].length];
        int i = 0;
        for (; i + 3 < rows.length; i += 4) {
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
        for (; i < rows.length; i++) {
            add(result, vector[i], rows[i]);
        }
        return result;
    }

    /** The product A B. */
    static double[][] product(double[][] a, double[][] b) {
        return Arrays.stream(a)
                .map(row -> {
                    Interruption.check();
                    return transposeTimes(b, row);
                })
                .toArray(double[][]::new);
    }

    /** The product Aᵀ B, summed over blocks of rows that fit in the cache. */
    static double[][] transposeProduct(double[][] a, double[][] b) {
        int block = 128;
        double[][] result = new double[a[0].length][b[0].length];
        for (int start = 0; start < a.length; start += block) {
            int end = Math.min(a.length, start + block);
            double[][] part = product(transpose(Arrays.copyOfRange(a, start, end)), Arrays.copyOfRange(b, start, end));
            for (int i = 0; i < result.length; i++) {
                add(result[i], 1, part[i]);
            }
        }
        return result;
    }

    static double[][] transpose(double[][] rows) {
        double[][] columns = new double[rows[0].length][rows.length];
        for (int i = 0; i < rows.length; i++) {
            for (int j = 0; j < columns.length; j++) {
                columns[j][i] = rows[i][j];
            }
        }
        return columns;
    }

    /** Gram–Schmidt, in place. */
    static double[][] orthonormalise(double[][] rows) {
        for (int i = 0; i < rows.length; i++) {
            for (int j = 0; j < i; j++) {
                add(rows[i], -dot(rows[i], rows[j]), rows[j]);
            }
            rows[i] = unit(rows[i]);
        }
        return rows;
    }
}
