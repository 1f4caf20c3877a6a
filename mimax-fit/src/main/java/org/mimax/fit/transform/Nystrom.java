package org.mimax.fit.transform;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Cholesky;
import org.mimax.data.Each;
import org.mimax.data.Products;
import org.mimax.fit.table.Limits;
import org.mimax.fit.table.NumericColumn;

/** Nyström features, whose products are the {@link Kernel} between two rows as far as the landmarks can tell. All fits of a view share them. */
public final class Nystrom {
    /** A wide view gets fewer landmarks than the most, since the model holds all their values. */
    private static final int LEAST_LANDMARKS = 300;

    private static final int LANDMARK_VALUES = 500_000;

    /** Keeps landmarks that are the same from making their matrix singular. */
    private static final double JITTER = 1e-6;

    public final KernelMap steps;

    /** The inverse root of the landmarks' own matrix, with a column for each feature. */
    public final double[][] root;

    /** The landmarks are the first of the given rows that have the view. */
    Nystrom(Pipeline plain, int[] rows) {
        int count = Math.max(
                LEAST_LANDMARKS,
                Math.min(Limits.MOST_LANDMARKS, LANDMARK_VALUES / plain.view().width()));
        int[] present =
                Arrays.stream(rows).filter(plain.view()::has).limit(count).toArray();
        ScaledRows scaled =
                new ScaledRows(plain, present.length < 2 ? plain.view().presentRows() : present);
        double unit = Dense.mean(scaled.matrix.squaredLengths());
        double factor = unit > 0 ? 1 / Math.sqrt(unit) : 0;
        Kernel kernel = new Kernel(Each.row(scaled.matrix.toRows(), row -> Dense.scaled(row, factor)));
        steps = new KernelMap(
                scaled.centring,
                new Residuals(scaled.residuals.slopes, Dense.scaled(scaled.residuals.factors, factor)),
                kernel);
        double[][] own = kernel.of(kernel.landmarks);
        IntStream.range(0, own.length).forEach(l -> own[l][l] += JITTER);
        root = Dense.transpose(Cholesky.inverseFactor(own).orElseThrow());
    }

    /** The features of each row. */
    public double[][] features(List<NumericColumn> columns) {
        return steps.map(columns, kernels -> Products.times(kernels, root));
    }
}
