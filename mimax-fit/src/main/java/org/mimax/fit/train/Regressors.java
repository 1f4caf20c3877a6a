package org.mimax.fit.train;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.data.Products;
import org.mimax.fit.linear.Decomposition;
import org.mimax.fit.linear.DenseMatrix;
import org.mimax.fit.model.Classifier;
import org.mimax.fit.transform.Centring;
import org.mimax.fit.transform.ColumnScale;
import org.mimax.fit.transform.Nystrom;
import org.mimax.fit.transform.Pipeline;
import org.mimax.fit.transform.Residuals;
import org.mimax.fit.transform.ScaledRows;

/** What the ridge regresses on, in some rows of one view, and how weights on that become a classifier. */
final class Regressors {
    /** The places, among those rows, of the ones that have the view. */
    final int[] own;

    final Decomposition decomposition;

    /** For each of those, its coordinates in an orthonormal basis of the centred covariates. */
    final double[][] removed;

    /** Makes a classifier from weights on the regressors, and from biases that it may change. */
    final BiFunction<double[][], double[], Classifier> classifier;

    private Regressors(
            int[] own,
            Decomposition decomposition,
            double[][] removed,
            BiFunction<double[][], double[], Classifier> classifier) {
        this.own = own;
        this.decomposition = decomposition;
        this.removed = removed;
        this.classifier = classifier;
    }

    /** The regressors of some rows of a view. The predicate says at which numbers of rows and columns all components are found. */
    static Regressors of(Pipeline view, int[] rows, BiPredicate<Integer, Integer> isExact) {
        int[] own = view.present(rows);
        if (view.nystrom().isPresent()) {
            return curved(view, view.nystrom().get(), own, Dense.pick(rows, own));
        }
        ScaledRows scaled = new ScaledRows(view, Dense.pick(rows, own));
        Centring centring = scaled.centring;
        Residuals residuals = scaled.residuals;
        return new Regressors(
                own,
                Decomposition.of(scaled.matrix, isExact.test(own.length, view.width())),
                scaled.removed,
                (weights, biases) -> new Classifier(
                        view.steps(), centring, Each.row(weights, residuals::onInput), biases, Optional.empty()));
    }

    /** The Nyström features are centred and rid of the covariates once more, since the kernel may have brought those back. */
    private static Regressors curved(Pipeline view, Nystrom nystrom, int[] own, int[] rows) {
        double[][] features = nystrom.features(view.inputs(rows));
        double[] means = centre(features);
        int width = view.view().width();
        List<ColumnScale> scales =
                nystrom.steps.centring().scales().stream().skip(width).toList();
        double[][] others = new double[rows.length][scales.size()];
        IntStream.range(0, rows.length)
                .forEach(i -> Arrays.setAll(
                        others[i],
                        k -> scales.get(k).scaled(view.covariates().get(k).get(rows[i]))));
        double[] centres = centre(others);
        Optional<Decomposition> spanned =
                scales.isEmpty() ? Optional.empty() : Optional.of(Decomposition.of(new DenseMatrix(others), true));
        double[][] basis = spanned.map(found -> found.scores).orElse(others);
        double[][] along =
                spanned.map(found -> Products.transposeTimes(basis, features)).orElse(new double[0][]);
        spanned.ifPresent(found -> IntStream.range(0, rows.length)
                .forEach(i -> Dense.add(features[i], -1, Dense.transposeTimes(along, basis[i]))));
        double[] units = scales.stream().mapToDouble(ColumnScale::scale).toArray();
        return new Regressors(own, Decomposition.of(new DenseMatrix(features), true), basis, (weights, biases) -> {
            double[][] ofCovariates = spanned.map(found ->
                            found.weights.apply(Each.row(weights, w -> Dense.scaled(Dense.times(along, w), -1))))
                    .orElse(new double[weights.length][0]);
            Dense.add(biases, -1, Dense.times(weights, means));
            Dense.add(biases, -1, Dense.times(ofCovariates, centres));
            return new Classifier(
                    view.steps(),
                    nystrom.steps.centring(),
                    Each.row(ofCovariates, w -> Dense.joined(new double[width], Dense.hadamard(w, units))),
                    biases,
                    Optional.of(
                            new Classifier.Curve(nystrom.steps, Each.row(weights, w -> Dense.times(nystrom.root, w)))));
        });
    }

    /** In place. Returns the columns' means. */
    private static double[] centre(double[][] rows) {
        double[] means = new double[rows[0].length];
        Stream.of(rows).forEach(row -> Dense.add(means, 1.0 / rows.length, row));
        Stream.of(rows).forEach(row -> Dense.add(row, -1, means));
        return means;
    }
}
