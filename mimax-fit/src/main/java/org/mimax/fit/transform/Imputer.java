package org.mimax.fit.transform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Interruption;
import org.mimax.data.Cholesky;
import org.mimax.data.Each;
import org.mimax.data.InlierRange;
import org.mimax.data.Products;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.table.ViewData;

/**
 * The step that fills a row's missing values from its others, by probabilistic PCA. A value is its column's mean plus its
 * deviation times (loadings · z + ε), where z and ε are standard normal. A missing one gets its expectation.
 */
public final class Imputer implements Transform {
    /** One column. Its values are clipped to [low, high] first, and count for nothing if the deviation is 0. */
    public record Factor(double low, double high, double mean, double deviation, List<Double> loadings) {
        InlierRange range() {
            return new InlierRange(low, high);
        }

        /** Whether it is sound, and has as many loadings as another. */
        public boolean isLike(Factor other) {
            return !loadings.isEmpty() && loadings.size() == other.loadings.size() && low <= high && deviation >= 0;
        }

        double standard(double value) {
            return deviation > 0 ? (range().clip(value) - mean) / deviation : 0 * value;
        }
    }

    public final List<Factor> columns;
    private final double[][] loadings;

    /** That of z, in a row without gaps. */
    private final double[][] precision;

    public Imputer(List<Factor> columns) {
        this.columns = columns;
        loadings = columns.stream()
                .map(column -> column.loadings.stream().mapToDouble(own -> own).toArray())
                .toArray(double[][]::new);
        precision = Products.gram(loadings);
        IntStream.range(0, precision.length).forEach(k -> precision[k][k] += 1);
    }

    public int directions() {
        return precision.length;
    }

    private double[][] precision(double[] row) {
        double[][] own = Each.row(precision, double[]::clone);
        for (int j = 0; j < loadings.length; j++) {
            for (int k = 0; Double.isNaN(row[j]) && k < own.length; k++) {
                Dense.add(own[k], -loadings[j][k], loadings[j]);
            }
        }
        return own;
    }

    /** For each column, loadings · z at the expectation of z. */
    private double[] expected(double[] row, double[][] precision) {
        double[] known = new double[loadings.length];
        Arrays.setAll(known, j -> Double.isNaN(row[j]) ? 0 : columns.get(j).standard(row[j]));
        return Dense.times(loadings, Cholesky.solve(precision, Dense.transposeTimes(loadings, known)));
    }

    double[] imputed(double[] row) {
        if (Arrays.stream(row).noneMatch(Double::isNaN)) {
            return row;
        }
        double[] expected = expected(row, precision(row));
        double[] filled = row.clone();
        for (int j = 0; j < expected.length; j++) {
            Factor own = columns.get(j);
            filled[j] = Double.isNaN(row[j]) ? own.range().clip(own.mean + own.deviation * expected[j]) : row[j];
        }
        return filled;
    }

    @Override
    public ViewData apply(ViewData view) {
        return view.imputed(apply(view.columns));
    }

    /** A row that has no value at all stays so. */
    @Override
    public List<NumericColumn> apply(List<NumericColumn> given) {
        BitSet gappy = new BitSet();
        BitSet absent = (BitSet) given.get(0).missing().clone();
        given.forEach(column -> {
            gappy.or(column.missing());
            absent.and(column.missing());
        });
        gappy.andNot(absent);
        // For each row with gaps, the values of its missing columns in their order.
        double[][] fills = new double[given.get(0).length()][];
        gappy.stream().parallel().forEach(i -> {
            Interruption.check();
            double[] row = given.stream().mapToDouble(column -> column.get(i)).toArray();
            double[] imputed = imputed(row);
            fills[i] = IntStream.range(0, row.length)
                    .filter(j -> Double.isNaN(row[j]))
                    .mapToDouble(j -> imputed[j])
                    .toArray();
        });
        int[] used = new int[fills.length];
        List<NumericColumn> filled = new ArrayList<>();
        for (NumericColumn column : given) {
            double[] values =
                    column.missing().intersects(gappy) ? column.values().clone() : new double[0];
            column.missing().stream().filter(gappy::get).forEach(i -> values[i] = fills[i][used[i]++]);
            filled.add(values.length > 0 ? NumericColumn.of(values) : column);
        }
        return filled;
    }

    /** How far each known value of a row lies from what the other known ones would make of it. */
    double[] misses(double[] row) {
        double[][] own = precision(row);
        double[] expected = expected(row, own);
        double[] leverages = Dense.squaredLengths(Products.times(
                loadings, Dense.transpose(Cholesky.inverseFactor(own).orElseThrow())));
        return IntStream.range(0, row.length)
                .mapToDouble(j ->
                        columns.get(j).deviation * (columns.get(j).standard(row[j]) - expected[j]) / (1 - leverages[j]))
                .toArray();
    }
}
