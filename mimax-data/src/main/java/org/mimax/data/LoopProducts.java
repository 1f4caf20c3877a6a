package org.mimax.data;

import org.mimax.api.internal.Interruption;

/** Matrix products as sums of the right factor's rows, which is the shape that the JIT turns into vector instructions. */
final class LoopProducts {
    /** So many rows of the right factor, and so many of its columns, stay in the cache together. Few sums gain more from longer loops. */
    private static final int BLOCK = 48;

    private static final int SPAN = 512;

    private final double[][] right;
    private final double[][] result;

    /** Rows are summed in pairs, and this is the partner of an odd one. */
    private final double[] spare;

    private LoopProducts(double[][] result, double[][] right) {
        this.right = right;
        this.result = result;
        spare = new double[result.length % 2 == 0 ? 0 : right[0].length];
    }

    static double[][] times(double[][] a, double[][] b) {
        return addTimes(new double[a.length][b[0].length], a, b);
    }

    /** Adds A B to a matrix, and returns that. */
    static double[][] addTimes(double[][] target, double[][] a, double[][] b) {
        LoopProducts sums = new LoopProducts(target, b);
        for (int from = 0; from < b.length; from += BLOCK) {
            sums.addBlock(a, from);
        }
        return target;
    }

    /** Adds the block of the right factor that starts at some row, times its factors. */
    private void addBlock(double[][] factors, int row) {
        Interruption.check();
        int count = Math.min(BLOCK, right.length - row);
        int width = right[0].length;
        int longest = result.length < BLOCK ? 2 * SPAN : SPAN;
        int spans = (width + longest - 1) / longest;
        for (int span = 0; span < spans; span++) {
            int from = (int) ((long) span * width / spans);
            int to = (int) ((span + 1L) * width / spans);
            for (int i = 0; i < result.length; i += 2) {
                addToPair(factors, i, row, count, from, to);
            }
        }
    }

    private void addToPair(double[][] factors, int i, int row, int count, int from, int to) {
        double[] upper = factors[i];
        double[] lower = factors[Math.min(i + 1, result.length - 1)];
        double[] first = result[i];
        double[] second = i + 1 < result.length ? result[i + 1] : spare;
        int k = 0;
        for (; k + 2 < count; k += 3) {
            addThree(first, second, upper, lower, row + k, from, to);
        }
        for (; k < count; k++) {
            addOne(first, upper[row + k], right[row + k], from, to);
            addOne(second, lower[row + k], right[row + k], from, to);
        }
    }

    /**
     * Three rows into two is the largest loop that JDK 17 vectorises. It subtracts, because the JIT swaps the operands of
     * sums as it likes and then often fails to pair them: with plus signs, this loop is three times as slow in most runs.
     */
    private void addThree(double[] first, double[] second, double[] upper, double[] lower, int row, int from, int to) {
        double a = -upper[row];
        double b = -upper[row + 1];
        double c = -upper[row + 2];
        double d = -lower[row];
        double e = -lower[row + 1];
        double f = -lower[row + 2];
        if (a == 0 && b == 0 && c == 0 && d == 0 && e == 0 && f == 0) {
            return;
        }
        double[] x = right[row];
        double[] y = right[row + 1];
        double[] z = right[row + 2];
        for (int j = from; j < to; j++) {
            double xj = x[j];
            double yj = y[j];
            double zj = z[j];
            first[j] = first[j] - a * xj - b * yj - c * zj;
            second[j] = second[j] - d * xj - e * yj - f * zj;
        }
    }

    private static void addOne(double[] sum, double factor, double[] row, int from, int to) {
        for (int j = from; j < to; j++) {
            sum[j] += factor * row[j];
        }
    }
}
