package org.mimax.fit.linear;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Interruption;
import org.mimax.data.Each;
import org.mimax.data.Products;

/** A sparse matrix S plus a few products l rᵀ, which centre it and remove covariates without making it dense. */
public final class SparseMatrix implements Matrix {
    /** So many vectors share one pass over the entries. */
    private static final int TOGETHER = 4;

    private final SparseVector[] columns;
    private final SparseVector[] rows;
    private final double[][] left;
    private final double[][] right;

    /** With these, X Xᵀ = S Sᵀ + Σ first secondᵀ. */
    private final double[][] first;

    private final double[][] second;

    /** From the columns of S, whose indices rise, and at least one pair of vectors l and r. */
    public SparseMatrix(SparseVector[] columns, double[][] left, double[][] right) {
        this.columns = columns;
        this.left = left;
        this.right = right;
        rows = SparseVector.transpose(columns, left[0].length);
        first = Stream.of(left, times(right)).flatMap(Stream::of).toArray(double[][]::new);
        second = Stream.of(products(rows, right), left).flatMap(Stream::of).toArray(double[][]::new);
    }

    @Override
    public int rows() {
        return rows.length;
    }

    @Override
    public int width() {
        return columns.length;
    }

    @Override
    public double[][] times(double[][] weights) {
        return Products.addTimes(products(rows, weights), Each.row(weights, own -> Dense.times(right, own)), left);
    }

    @Override
    public double[][] transposeTimes(double[][] values) {
        return Products.addTimes(products(columns, values), Each.row(values, own -> Dense.times(left, own)), right);
    }

    private static double[][] products(SparseVector[] lines, double[][] vectors) {
        double[][] result = new double[vectors.length + TOGETHER][lines.length];
        for (int from = 0; from < vectors.length; from += TOGETHER) {
            Interruption.check();
            double[] woven = new double[TOGETHER * vectors[0].length];
            for (int c = from; c < Math.min(vectors.length, from + TOGETHER); c++) {
                for (int j = 0; j < vectors[c].length; j++) {
                    woven[TOGETHER * j + c - from] = vectors[c][j];
                }
            }
            double[][] into = Arrays.copyOfRange(result, from, from + TOGETHER);
            IntStream.range(0, lines.length).parallel().forEach(i -> dotFour(lines[i], woven, into, i));
        }
        return Arrays.copyOf(result, vectors.length);
    }

    private static void dotFour(SparseVector line, double[] woven, double[][] into, int i) {
        int[] indices = line.indices;
        double[] values = line.values;
        double a = 0;
        double b = 0;
        double c = 0;
        double d = 0;
        for (int k = 0; k < indices.length; k++) {
            int at = TOGETHER * indices[k];
            d += values[k] * woven[at + 3];
            c += values[k] * woven[at + 2];
            b += values[k] * woven[at + 1];
            a += values[k] * woven[at];
        }
        into[0][i] = a;
        into[1][i] = b;
        into[2][i] = c;
        into[3][i] = d;
    }

    @Override
    public double[] squaredLengths() {
        double[] lengths = Arrays.stream(rows)
                .mapToDouble(row -> Dense.dot(row.values, row.values))
                .toArray();
        IntStream.range(0, first.length).forEach(k -> Dense.add(lengths, 1, Dense.hadamard(first[k], second[k])));
        return lengths;
    }

    @Override
    public double[][] rowProducts() {
        double[][] products = Products.transposeTimes(first, second);
        for (int i = 0; i < rows.length; i++) {
            Interruption.check();
            for (int k = 0; k < rows[i].indices.length; k++) {
                addUpTo(i, columns[rows[i].indices[k]], rows[i].values[k], products[i]);
            }
            for (int j = 0; j < i; j++) {
                products[j][i] = products[i][j];
            }
        }
        return products;
    }

    private static void addUpTo(int last, SparseVector column, double factor, double[] sums) {
        for (int k = 0; k < column.indices.length && column.indices[k] <= last; k++) {
            sums[column.indices[k]] += factor * column.values[k];
        }
    }

    @Override
    public double[][] withinGroups(List<int[]> groups, double[][] values) {
        return Stream.of(values)
                .parallel()
                .map(own -> withinGroups(groups, own))
                .toArray(double[][]::new);
    }

    private double[] withinGroups(List<int[]> groups, double[] values) {
        double[] result = new double[rows.length];
        double[] sum = new double[columns.length];
        for (int[] group : groups) {
            Arrays.stream(group).forEach(i -> rows[i].addTo(sum, values[i]));
            double[] along = Dense.times(Each.row(second, all -> Dense.pick(all, group)), Dense.pick(values, group));
            for (int i : group) {
                result[i] = rows[i].dot(sum);
                for (int k = 0; k < along.length; k++) {
                    result[i] += first[k][i] * along[k];
                }
            }
            Arrays.stream(group).flatMap(i -> Arrays.stream(rows[i].indices)).forEach(j -> sum[j] = 0);
        }
        return result;
    }

    @Override
    public double[][] toRows() {
        double[][] values = Products.transposeTimes(left, right);
        IntStream.range(0, rows.length).forEach(i -> rows[i].addTo(values[i], 1));
        return values;
    }
}
