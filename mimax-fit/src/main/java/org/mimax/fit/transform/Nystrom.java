package org.mimax.fit.transform;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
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

    Nystrom(Pipeline plain, Optional<int[]> groups) {
        int count = Math.max(
                LEAST_LANDMARKS,
                Math.min(Limits.MOST_LANDMARKS, LANDMARK_VALUES / plain.view().width()));
        // Each view draws its own rows, or those would stand out in all views at once.
        int[] all = plain.view().presentRows();
        int[] present = Dense.pick(
                all,
                Dense.shuffled(
                        all.length,
                        new SplittableRandom(Arrays.hashCode(plain.view().column(0)))));
        int[] rows = Arrays.copyOf(present, Math.min(present.length, Landmarks.ROWS_EACH * count));
        ScaledRows scaled = new ScaledRows(plain, rows);
        double unit = Dense.mean(scaled.matrix.squaredLengths());
        double factor = unit > 0 ? 1 / Math.sqrt(unit) : 0;
        Kernel kernel = new Kernel(Landmarks.of(
                Each.row(scaled.matrix.toRows(), row -> Dense.scaled(row, factor)),
                groups.map(own -> Dense.pick(own, rows)).orElse(rows)));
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
