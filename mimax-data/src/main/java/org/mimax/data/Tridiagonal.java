package org.mimax.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;

/**
 * A symmetric matrix as Q T Qᵀ, by Householder's reflections. This is LAPACK's method in loops that the JIT vectorises,
 * which makes it several times as fast as netlib's Java code.
 */
final class Tridiagonal {
    /** So many reflections are applied together, as products of matrices. */
    private static final int BLOCK = 48;

    /** Below this, in units of the largest entry, squares would lose their digits. */
    private static final double NEGLIGIBLE = 1e-280;

    /** T: entry i of the second lies between the entries i and i + 1 of the first. */
    final double[] diagonal;

    final double[] beside;

    /** The lower half, with pairs of rows equally long, whose row i ends up as the v of the reflection 1 − v vᵀ that cleared it. */
    private final double[][] rows;

    Tridiagonal(double[][] matrix) {
        int n = matrix.length;
        double largest = Arrays.stream(matrix)
                .flatMapToDouble(Arrays::stream)
                .map(Math::abs)
                .max()
                .orElse(0);
        double unit = Math.scalb(1.0, Math.getExponent(Math.max(Double.MIN_NORMAL, largest)));
        rows = IntStream.range(0, n)
                .mapToObj(i -> Dense.scaled(Arrays.copyOf(matrix[i], Math.min(n, i + 2 - i % 2)), 1 / unit))
                .toArray(double[][]::new);
        diagonal = new double[n];
        beside = new double[n];
        for (int to = n; to > 0; to -= BLOCK / 2) {
            reduce(Math.max(0, to - BLOCK / 2), to, unit);
        }
    }

    /** Clears some rows, from the last up. Each step owes the rows above it v wᵀ + w vᵀ, which is paid for all together. */
    private void reduce(int from, int to, double unit) {
        List<double[]> left = new ArrayList<>();
        List<double[]> right = new ArrayList<>();
        for (int i = to - 1; i >= from; i--) {
            rows[i] = Arrays.copyOf(rows[i], i + 1);
            for (int k = 0; k < left.size(); k++) {
                Dense.add(rows[i], left.get(k)[i], right.get(k));
            }
            diagonal[i] = unit * rows[i][i];
            if (i == 0) {
                return;
            }
            double[] v = Arrays.copyOf(rows[i], i);
            beside[i - 1] = unit * reflect(v);
            double[] w = times(v);
            for (int k = 0; k < left.size(); k++) {
                Dense.add(w, Dense.dot(v, left.get(k)), right.get(k));
            }
            Dense.add(w, -Dense.dot(w, v) / 2, v);
            rows[i] = v;
            left.addAll(List.of(Dense.scaled(v, -1), Dense.scaled(w, -1)));
            right.addAll(List.of(w, v));
        }
        LoopProducts.addToLowerHalf(
                Arrays.copyOf(rows, from),
                Dense.transpose(
                        left.stream().map(own -> Arrays.copyOf(own, from)).toArray(double[][]::new)),
                right.stream().map(own -> Arrays.copyOf(own, from + 1)).toArray(double[][]::new));
    }

    /** Turns a vector into the v that reflects it onto its last axis, and returns where it lands. */
    private static double reflect(double[] x) {
        int last = x.length - 1;
        double squared = Dense.dot(x, x);
        if (squared < NEGLIGIBLE) {
            Arrays.fill(x, 0);
            return 0;
        }
        double landing = -Math.copySign(Math.sqrt(squared), x[last]);
        double factor = 1 / Math.sqrt(squared - landing * x[last]);
        x[last] -= landing;
        Arrays.setAll(x, j -> factor * x[j]);
        return landing;
    }

    /** The first rows and columns, as many as the vector has entries, times that. */
    private double[] times(double[] vector) {
        double[] image = new double[vector.length];
        for (int i = 0; i < image.length; i += 4) {
            int done = i + 4 <= image.length ? i : 0;
            if (done > 0) {
                addFour(i, vector, image);
            }
            for (int k = i; k < Math.min(i + 4, image.length); k++) {
                for (int j = done; j < k; j++) {
                    image[k] += rows[k][j] * vector[j];
                    image[j] += rows[k][j] * vector[k];
                }
                image[k] += rows[k][k] * vector[k];
            }
        }
        return image;
    }

    /** Four rows left of the diagonal, and their mirror image, in one pass over the memory. */
    private void addFour(int i, double[] vector, double[] image) {
        double[] a = rows[i];
        double[] b = rows[i + 1];
        double[] c = rows[i + 2];
        double[] d = rows[i + 3];
        double p = vector[i];
        double q = vector[i + 1];
        double r = vector[i + 2];
        double s = vector[i + 3];
        double sumA = 0;
        double sumB = 0;
        double sumC = 0;
        double sumD = 0;
        for (int j = 0; j < i; j++) {
            sumA += a[j] * vector[j];
            sumB += b[j] * vector[j];
            sumC += c[j] * vector[j];
            sumD += d[j] * vector[j];
            image[j] += p * a[j] + q * b[j] + r * c[j] + s * d[j];
        }
        image[i] += sumA;
        image[i + 1] += sumB;
        image[i + 2] += sumC;
        image[i + 3] += sumD;
    }

    /** Multiplies a matrix by Q from the left, in place. */
    void turn(double[][] matrix) {
        for (int from = 1; from < rows.length; from += BLOCK) {
            int to = Math.min(rows.length, from + BLOCK);
            double[][] block = Each.row(Arrays.copyOfRange(rows, from, to), v -> Arrays.copyOf(v, to - 1));
            double[][] top = Arrays.copyOf(matrix, to - 1);
            double[][] along = LoopProducts.times(block, top);
            for (int k = 0; k < block.length; k++) {
                for (int earlier = 0; earlier < k; earlier++) {
                    Dense.add(along[k], -Dense.dot(block[k], block[earlier]), along[earlier]);
                }
            }
            LoopProducts.addTimes(top, Dense.transpose(Each.row(block, v -> Dense.scaled(v, -1))), along);
        }
    }
}
