package org.mimax.fit.linear;

import java.util.List;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.data.Products;

/** A matrix that holds every value. */
public final class DenseMatrix implements Matrix {
    private final double[][] rows;

    /** Made when a product first needs them. */
    private double[][] columns = {};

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

    private synchronized double[][] columns() {
        columns = columns.length > 0 ? columns : Dense.transpose(rows);
        return columns;
    }

    @Override
    public double[][] times(double[][] weights) {
        return Products.times(weights, columns());
    }

    @Override
    public double[][] transposeTimes(double[][] values) {
        return Products.times(values, rows);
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
