package org.mimax.fit.features;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.fit.table.Dataset;
import org.mimax.fit.table.ViewData;

/** How a view is prepared for the ridge: its columns are scaled and rid of the covariates, and then decomposed. */
public record Pipeline(ViewData view, Optional<ViewData> covariates) {
    /** Centring needs so many rows. Absent ones stand in for any that lack, and say nothing. */
    private static final int LEAST_ROWS = 2;

    /** What it made of some rows. */
    public static final class Trained {

        /** The places, among those rows, of the ones that have the view. */
        public final int[] own;

        public final List<FeatureStep> steps;
        public final Decomposition decomposition;

        /** For each of those, its coordinates in an orthonormal basis of the centred covariates. */
        public final double[][] removed;

        Trained(int[] own, List<FeatureStep> steps, Decomposition decomposition, double[][] removed) {
            this.own = own;
            this.steps = steps;
            this.decomposition = decomposition;
            this.removed = removed;
        }
    }

    public static List<Pipeline> of(Dataset data) {
        return data.views().stream()
                .map(view -> new Pipeline(view, data.study().covariates()))
                .toList();
    }

    /** What the first step takes: the view's cells, and then the covariates. */
    public double[] row(int i) {
        return covariates
                .map(table -> DoubleStream.concat(Arrays.stream(view.row(i)), Arrays.stream(table.row(i)))
                        .toArray())
                .orElseGet(() -> view.row(i));
    }

    public Trained train(int[] rows) {
        int[] present =
                IntStream.range(0, rows.length).filter(k -> view.has(rows[k])).toArray();
        int[] own = IntStream.concat(Arrays.stream(present), IntStream.range(0, LEAST_ROWS))
                .distinct()
                .limit(Math.max(LEAST_ROWS, present.length))
                .sorted()
                .toArray();
        int[] picked = Dense.pick(rows, own);
        List<double[]> columns = columns(view, picked);
        List<ColumnScale> scales =
                new ArrayList<>(columns.stream().map(ColumnScale::of).toList());
        List<FeatureStep> steps = new ArrayList<>(List.of(new Scaling(scales)));
        double[][] removed = new double[own.length][0];
        if (covariates.isPresent()) {
            List<double[]> others = columns(covariates.get(), picked);
            others.forEach(column -> scales.add(ColumnScale.ofCovariate(column)));
            Decomposition basis = Decomposition.exact(Dense.transpose(others.toArray(double[][]::new)));
            steps.add(Removal.train(columns, basis));
            removed = basis.scores;
        }
        double[][] features = Dense.transpose(columns.toArray(double[][]::new));
        columns.clear(); // the decomposition needs their room
        return new Trained(own, steps, Decomposition.exact(features), removed);
    }

    private static List<double[]> columns(ViewData table, int[] rows) {
        return IntStream.range(0, table.width())
                .mapToObj(j -> Dense.pick(table.column(j), rows))
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
