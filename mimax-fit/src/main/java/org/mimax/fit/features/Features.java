package org.mimax.fit.features;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.DenseMatrix;
import org.mimax.data.Each;
import org.mimax.data.Matrix;
import org.mimax.data.SparseMatrix;
import org.mimax.data.SparseVector;
import org.mimax.fit.table.ColumnCells;
import org.mimax.fit.table.ViewData;

/** Some rows of a view as the ridge sees them. They are made a column at a time, so a sparse view is never whole in memory. */
final class Features {
    final List<FeatureStep> steps = new ArrayList<>();
    final Matrix matrix;

    /** For each row, its coordinates in an orthonormal basis of the centred covariates. */
    final double[][] removed;

    private final double[][] basis;
    private final ColumnScale[] scales;
    private final Optional<Filling> filling;

    /** For each column: how much of each vector of that basis it has, and the factor on what is left. */
    private final double[][] along;

    private final double[] factors;
    private final double[][] slopes;

    Features(Pipeline pipeline, int[] rows) {
        ViewData view = pipeline.view();
        Optional<ViewData> covariates = pipeline.covariates();
        filling = pipeline.filling();
        int width = view.width();
        double[][] others = covariates.stream()
                .flatMap(table -> table.columns.stream())
                .map(column -> Dense.pick(column.all(), rows))
                .toArray(double[][]::new);
        scales = new ColumnScale[width + others.length];
        IntStream.range(0, others.length).forEach(k -> scales[width + k] = ColumnScale.ofCovariate(others[k]));
        Optional<Decomposition> spanned =
                covariates.map(table -> Decomposition.of(new DenseMatrix(Dense.transpose(others)), true));
        removed = spanned.map(own -> own.scores).orElseGet(() -> new double[rows.length][0]);
        basis = Dense.transpose(removed);
        along = new double[width][0];
        factors = Each.cell(new double[width], zero -> 1);
        matrix = view.density() < ColumnCells.SPARSE ? sparse(view, rows) : dense(view, rows);
        steps.add(new Scaling(List.of(scales)));
        slopes = spanned.map(own -> Dense.transpose(own.weights.apply(along))).orElse(new double[0][]);
        spanned.ifPresent(own -> steps.add(new Removal(slopes, factors)));
    }

    /** All that follows the scaling, times a common factor. */
    Placing placing(double factor) {
        return new Placing(slopes, Dense.scaled(factors, factor));
    }

    /** In place. Filled cells lie close together, and would make the known ones look wild. */
    private ColumnScale scale(int j, double[] cells) {
        return filling.map(own -> ColumnScale.of(cells, own.columns.get(j).range()))
                .orElseGet(() -> ColumnScale.of(cells));
    }

    /** What the covariates leave of a scaled column, times its factor. Both are noted. */
    private double[] left(int j, double[] scaled) {
        along[j] = Dense.times(basis, scaled);
        double[] left = scaled.clone();
        Dense.add(left, -1, Dense.transposeTimes(basis, along[j]));
        factors[j] = Removal.factor(left);
        return Dense.scaled(left, factors[j]);
    }

    private Matrix dense(ViewData view, int[] rows) {
        return new DenseMatrix(Dense.transpose(IntStream.range(0, view.width())
                .mapToObj(j -> {
                    double[] cells = Dense.pick(view.column(j), rows);
                    scales[j] = scale(j, cells);
                    return basis.length == 0 ? cells : left(j, cells);
                })
                .toArray(double[][]::new)));
    }

    private Matrix sparse(ViewData view, int[] rows) {
        double[][] right = new double[1 + basis.length][view.width()];
        int[] places = ColumnCells.places(rows, view.rows());
        SparseVector[] columns = IntStream.range(0, view.width())
                .parallel()
                .mapToObj(j -> {
                    SparseVector cells = view.columns.get(j).within(places);
                    scales[j] = filling.isEmpty() && 2 * cells.places.length < rows.length
                            ? ColumnScale.ofSparse(cells.values, rows.length)
                            : scale(j, Dense.pick(view.column(j), rows));
                    if (basis.length > 0) {
                        left(j, scales[j].scaled(Dense.pick(view.column(j), rows)));
                    }
                    right[0][j] = factors[j] * scales[j].scaled(0);
                    IntStream.range(0, basis.length).forEach(k -> right[1 + k][j] = -factors[j] * along[j][k]);
                    return scales[j].beyondZero(cells).map(cell -> factors[j] * cell);
                })
                .toArray(SparseVector[]::new);
        double[] ones = Each.cell(new double[rows.length], zero -> 1);
        return new SparseMatrix(
                columns, Stream.concat(Stream.of(ones), Stream.of(basis)).toArray(double[][]::new), right);
    }
}
