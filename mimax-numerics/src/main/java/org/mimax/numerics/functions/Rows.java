package org.mimax.numerics.functions;

/** The two sums that a table of an integrand needs. */
public final class Rows {
    private Rows() {}

    /** The sum of the first rows, each times its weight, over the first columns. */
    public static double[] weightedSum(double[][] table, double[] weights, int columns) {
        double[] sums = new double[columns];
        int i = 0;
        // The JIT turns this shape into vector instructions; it cannot do that for row-by-row dot products.
        for (; i + 3 < weights.length; i += 4) {
            double[] row0 = table[i];
            double[] row1 = table[i + 1];
            double[] row2 = table[i + 2];
            double[] row3 = table[i + 3];
            double weight0 = weights[i];
            double weight1 = weights[i + 1];
            double weight2 = weights[i + 2];
            double weight3 = weights[i + 3];
            for (int j = 0; j < sums.length; j++) {
                sums[j] += row0[j] * weight0 + row1[j] * weight1 + row2[j] * weight2 + row3[j] * weight3;
            }
        }
        for (; i < weights.length; i++) {
            for (int j = 0; j < sums.length; j++) {
                sums[j] += table[i][j] * weights[i];
            }
        }
        return sums;
    }

    public static double dot(double[] a, double[] b) {
        double even = a.length % 2 == 0 ? 0 : a[a.length - 1] * b[a.length - 1];
        double odd = 0;
        for (int i = 0; i + 1 < a.length; i += 2) {
            even += a[i] * b[i];
            odd += a[i + 1] * b[i + 1];
        }
        return even + odd;
    }
}
