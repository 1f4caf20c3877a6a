package org.mimax.fit.features;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Interruption;
import org.mimax.fit.table.ColumnCells;
import org.mimax.fit.table.Dataset;
import org.mimax.fit.table.ViewData;

/**
 * How a view is prepared for the ridge: its columns are scaled and rid of the covariates, and then decomposed.
 *
 * @param view with its empty cells filled, if there is a filling
 */
public record Pipeline(
        ViewData view, Optional<Filling> filling, Optional<ViewData> covariates, Optional<Bending> bending) {
    /** Centring needs so many rows. Absent ones stand in for any that lack, and say nothing. */
    private static final int LEAST_ROWS = 2;

    /** What it made of some rows. */
    public static final class Trained {

        /** The places, among those rows, of the ones that have the view. */
        public final int[] own;

        public final Decomposition decomposition;

        /** For each of those, its coordinates in an orthonormal basis of the centred covariates. */
        public final double[][] removed;

        /** Makes a classifier of weights on the features, and of biases that it may change. */
        public final BiFunction<double[][], double[], Classifier> classifier;

        Trained(
                int[] own,
                Decomposition decomposition,
                double[][] removed,
                BiFunction<double[][], double[], Classifier> classifier) {
            this.own = own;
            this.classifier = classifier;
            this.decomposition = decomposition;
            this.removed = removed;
        }
    }

    public static List<Pipeline> of(Dataset data) {
        return data.views().stream()
                .map(view -> {
                    Optional<Filling> filling = FillingSearch.best(view);
                    return new Pipeline(
                            filling.map(own -> own.apply(view)).orElse(view),
                            filling,
                            data.study().covariates(),
                            Optional.empty());
                })
                .toList();
    }

    /** The same view with a curved boundary, whose landmarks are the first of some rows. */
    public Pipeline curved(int[] rows) {
        return new Pipeline(view, filling, covariates, Optional.of(new Bending(this, rows)));
    }

    /** How many features the ridge sees. */
    public int width() {
        return bending.map(Bending::landmarks).orElse(view.width());
    }

    /** Gives a row's columns as some rows would have them scaled and rid of the covariates, before any kernel. */
    public IntFunction<double[]> plainFeatures(int[] rows) {
        Classifier steps = new Classifier(
                new Features(this, Dense.pick(rows, present(rows))).steps, new double[0][], new double[0]);
        return i -> steps.features(row(i));
    }

    /** What the first step takes: the view's cells, and then the covariates. */
    public double[] row(int i) {
        return covariates.map(table -> Dense.joined(view.row(i), table.row(i))).orElseGet(() -> view.row(i));
    }

    /** For each of the given rows, the scores of a classifier that was trained here. Only the cells that are not 0 take time. */
    public double[][] scores(Classifier classifier, int[] rows) {
        if (bending.isPresent()) {
            return bending.get().scores(this, classifier, rows);
        }
        List<ColumnCells> columns = Stream.concat(Stream.of(view), covariates.stream())
                .flatMap(table -> table.columns.stream())
                .toList();
        List<ColumnScale> scales = classifier.scales();
        double[][] weights = Dense.transpose(classifier.weightsOnColumns());
        double[] common = classifier.biases.clone();
        double[][] scores = new double[view.rows()][0];
        Arrays.stream(rows).forEach(i -> scores[i] = new double[common.length]);
        for (int j = 0; j < weights.length; j++) {
            Interruption.check();
            ColumnScale scale = scales.get(j);
            double[] own = weights[j];
            double ofZero = scale.scaled(0);
            Dense.add(common, ofZero, own);
            columns.get(j).forEach((i, cell) -> Dense.add(scores[i], scale.scaled(cell) - ofZero, own));
        }
        Arrays.stream(scores).forEach(own -> Dense.add(own, 1, common));
        return Dense.pick(scores, rows);
    }

    /** Takes the rule for the numbers of rows and columns at which all components are found. */
    public Trained train(int[] rows, BiPredicate<Integer, Integer> isExact) {
        int[] own = present(rows);
        if (bending.isPresent()) {
            return bending.get().train(this, own, Dense.pick(rows, own));
        }
        Features features = new Features(this, Dense.pick(rows, own));
        List<FeatureStep> steps = features.steps;
        return new Trained(
                own,
                Decomposition.of(features.matrix, isExact.test(own.length, view.width())),
                features.removed,
                (weights, biases) -> new Classifier(steps, weights, biases));
    }

    /** The places, among some rows, of those that have the view. */
    private int[] present(int[] rows) {
        int[] present =
                IntStream.range(0, rows.length).filter(k -> view.has(rows[k])).toArray();
        return IntStream.concat(Arrays.stream(present), IntStream.range(0, LEAST_ROWS))
                .distinct()
                .limit(Math.max(LEAST_ROWS, present.length))
                .sorted()
                .toArray();
    }
}
