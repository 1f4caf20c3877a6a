package org.mimax.fit.features;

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
import org.mimax.fit.table.ColumnCells;
import org.mimax.fit.table.ViewData;

/**
 * The step that fills a row's empty cells from its others, by probabilistic PCA. A cell is its column's mean plus its
 * deviation times (loadings · z + ε), where z and ε are standard normal. An empty one gets its expectation.
 */
public final class Filling implements FeatureStep {
    /** One column. Its cells are clipped to [low, high] first, and count for nothing if the deviation is 0. */
    public record Factor(double low, double high, double mean, double deviation, List<Double> loadings) {
        InlierRange range() {
            return new InlierRange(low, high);
        }

        double standard(double cell) {
            return deviation > 0 ? (range().clip(cell) - mean) / deviation : 0 * cell;
        }
    }

    public final List<Factor> columns;
    private final double[][] loadings;

    /** That of z, in a row without gaps. */
    private final double[][] precision;

    public Filling(List<Factor> columns) {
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

    /** Any cells after the view's own are left as they are. */
    @Override
    public double[] apply(double[] row) {
        if (Arrays.stream(row, 0, loadings.length).noneMatch(Double::isNaN)) {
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

    /** The step on the rows that have a view. */
    ViewData apply(ViewData view) {
        BitSet gappy = new BitSet();
        view.columns.forEach(column -> column.forEach((i, cell) -> gappy.set(i, gappy.get(i) || Double.isNaN(cell))));
        double[][] fills = IntStream.range(0, view.rows())
                .parallel()
                .mapToObj(i -> {
                    Interruption.check();
                    double[] row = gappy.get(i) && view.has(i) ? view.row(i) : new double[0];
                    double[] filled = row.length > 0 ? apply(row) : row;
                    return IntStream.range(0, row.length)
                            .filter(j -> Double.isNaN(row[j]))
                            .mapToDouble(j -> filled[j])
                            .toArray();
                })
                .toArray(double[][]::new);
        int[] used = new int[view.rows()];
        List<ColumnCells> filled = new ArrayList<>();
        for (ColumnCells column : view.columns) {
            double[] cells = column.all().clone();
            Arrays.setAll(cells, i -> view.has(i) && Double.isNaN(cells[i]) ? fills[i][used[i]++] : cells[i]);
            filled.add(ColumnCells.of(cells));
        }
        return new ViewData(view.source, view.features, filled);
    }

    /** How far each known cell of a row lies from what the other known ones would make of it. */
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
