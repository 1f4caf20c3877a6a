package org.mimax.fit.transform;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.fit.linear.Decomposition;
import org.mimax.fit.linear.DenseMatrix;
import org.mimax.fit.linear.Matrix;
import org.mimax.fit.linear.SparseMatrix;
import org.mimax.fit.linear.SparseVector;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.table.Selection;
import org.mimax.fit.table.ViewData;

/**
 * Some rows of a view as the ridge sees them, with the steps that were fitted to make them so: centred, divided by their range,
 * rid of the covariates, and divided by their range again. They are made a column at a time, so a sparse view stays sparse.
 */
public final class ScaledRows {
    /** A column with less than this share of its range left was nothing but the covariates. */
    private static final double NOTHING = 1e-6;

    public final Centring centring;

    /** In the columns' own units. */
    public final Residuals residuals;

    public final Matrix matrix;

    /** For each row, its coordinates in an orthonormal basis of the centred covariates. */
    public final double[][] removed;

    private final double[][] basis;
    private final ColumnScale[] scales;
    private final Optional<Imputer> imputer;

    /** For each column: how much of each vector of that basis it has, and the factor on its residuals. */
    private final double[][] along;

    private final double[] factors;

    public ScaledRows(Pipeline pipeline, int[] rows) {
        ViewData view = pipeline.view();
        imputer = pipeline.imputer();
        int width = view.width();
        double[][] others = pipeline.covariates().stream()
                .map(column -> Dense.pick(column.values(), rows))
                .toArray(double[][]::new);
        scales = new ColumnScale[width + others.length];
        IntStream.range(0, others.length).forEach(k -> scales[width + k] = ColumnScale.of(others[k]));
        Optional<Decomposition> spanned = others.length == 0
                ? Optional.empty()
                : Optional.of(Decomposition.of(new DenseMatrix(Dense.transpose(others)), true));
        removed = spanned.map(own -> own.scores).orElseGet(() -> new double[rows.length][0]);
        basis = Dense.transpose(removed);
        along = new double[width][0];
        factors = Each.value(new double[width], zero -> 1);
        matrix = view.density() < NumericColumn.SPARSE ? sparse(view, rows) : dense(view, rows);
        centring = new Centring(List.of(scales));
        double[][] slopes =
                spanned.map(own -> Dense.transpose(own.weights.apply(along))).orElse(new double[0][]);
        IntStream.range(0, slopes.length)
                .forEach(k -> Arrays.setAll(
                        slopes[k],
                        j -> scales[j].scale() > 0 ? slopes[k][j] * scales[width + k].scale() / scales[j].scale() : 0));
        residuals = new Residuals(
                slopes,
                IntStream.range(0, width)
                        .mapToDouble(j -> factors[j] * scales[j].scale())
                        .toArray());
    }

    /** In place. Imputed values lie close together, and would make the known ones look like outliers. */
    private ColumnScale scale(int j, double[] values) {
        return imputer.map(own -> ColumnScale.of(values, own.columns.get(j).range()))
                .orElseGet(() -> ColumnScale.of(values));
    }

    /** The residuals of a scaled column, times its factor. Both are noted. */
    private double[] residuals(int j, double[] scaled) {
        along[j] = Dense.times(basis, scaled);
        double[] left = scaled.clone();
        Dense.add(left, -1, Dense.transposeTimes(basis, along[j]));
        double low = 0;
        double high = 0;
        for (double value : left) {
            low = value < low ? value : low;
            high = value > high ? value : high;
        }
        factors[j] = high - low > NOTHING ? 1 / (high - low) : 0;
        return Dense.scaled(left, factors[j]);
    }

    private Matrix dense(ViewData view, int[] rows) {
        return new DenseMatrix(Dense.transpose(IntStream.range(0, view.width())
                .mapToObj(j -> {
                    double[] values = Dense.pick(view.column(j), rows);
                    scales[j] = scale(j, values);
                    return basis.length == 0 ? values : residuals(j, values);
                })
                .toArray(double[][]::new)));
    }

    private Matrix sparse(ViewData view, int[] rows) {
        double[][] right = new double[1 + basis.length][view.width()];
        Selection selection = new Selection(rows, view.rows());
        SparseVector[] columns = IntStream.range(0, view.width())
                .parallel()
                .mapToObj(j -> {
                    SparseVector entries =
                            view.columns.get(j).entries(selection).summed();
                    scales[j] = imputer.isEmpty() && 2 * entries.indices.length < rows.length
                            ? ColumnScale.ofSparse(entries.values, rows.length)
                            : scale(j, Dense.pick(view.column(j), rows));
                    if (basis.length > 0) {
                        residuals(j, Each.value(Dense.pick(view.column(j), rows), scales[j]::scaled));
                    }
                    right[0][j] = factors[j] * scales[j].scaled(0);
                    IntStream.range(0, basis.length).forEach(k -> right[1 + k][j] = -factors[j] * along[j][k]);
                    return scales[j].beyondZero(entries).map(value -> factors[j] * value);
                })
                .toArray(SparseVector[]::new);
        double[] ones = Each.value(new double[rows.length], zero -> 1);
        return new SparseMatrix(
                columns, Stream.concat(Stream.of(ones), Stream.of(basis)).toArray(double[][]::new), right);
    }
}
