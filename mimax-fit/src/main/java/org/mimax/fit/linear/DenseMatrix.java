package org.mimax.fit.linear;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.data.Products;
import org.mimax.data.SingleMatrix;

/** A matrix that holds every value. The thin products of a large one are in single precision, which is up to five times as fast. */
public final class DenseMatrix implements Matrix {
    private static final int LARGE = 50_000;

    private final double[][] rows;

    /** Made when a product first needs it. */
    private @Nullable Multiplier multiplier;

    private record Multiplier(UnaryOperator<double[][]> times, UnaryOperator<double[][]> transposeTimes) {}

    public DenseMatrix(double[][] rows) {
        this.rows = rows;
    }

    @Override
    public int rows() {
        return rows.length;
    }

    @Override
    public int width() {
        return rows[0].length;
    }

    private synchronized Multiplier multiplier() {
        if (multiplier == null && (long) rows() * width() >= LARGE) {
            SingleMatrix single = new SingleMatrix(rows);
            multiplier = new Multiplier(single::transposedAfter, single::after);
        } else if (multiplier == null) {
            double[][] columns = Dense.transpose(rows);
            multiplier =
                    new Multiplier(weights -> Products.times(weights, columns), values -> Products.times(values, rows));
        }
        return multiplier;
    }

    @Override
    public double[][] times(double[][] weights) {
        return multiplier().times.apply(weights);
    }

    @Override
    public double[][] transposeTimes(double[][] values) {
        return multiplier().transposeTimes.apply(values);
    }

    @Override
    public double[] squaredLengths() {
        return Dense.squaredLengths(rows);
    }

    @Override
    public double[][] rowProducts() {
        return Products.gram(Dense.transpose(rows));
    }

    @Override
    public double[][] withinGroups(List<int[]> groups, double[][] values) {
        double[][] result = new double[values.length][rows.length];
        for (int[] group : groups) {
            double[][] own = Dense.pick(rows, group);
            double[][] sums = Products.times(Each.row(values, all -> Dense.pick(all, group)), own);
            for (int i : group) {
                double[] products = Dense.times(sums, rows[i]);
                IntStream.range(0, products.length).forEach(c -> result[c][i] = products[c]);
            }
        }
        return result;
    }

    @Override
    public double[][] toRows() {
        return rows;
    }
}
