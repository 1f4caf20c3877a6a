package org.mimax.fit.store;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.fit.features.Classifier;
import org.mimax.fit.features.ColumnScale;
import org.mimax.fit.features.FeatureStep;
import org.mimax.fit.features.Kernel;
import org.mimax.fit.features.Placing;

/**
 * A view's curved boundary, in the model file. A row's place is, for each column, its factor times (the cell less its
 * centre, less the slopes times the covariates less theirs). A class's score gains its weight on each landmark, times the
 * {@link Kernel} between that and the place.
 *
 * @param slopes for each covariate and column
 * @param weights for each class and landmark
 */
public record StoredCurve(
        List<Double> factors, List<List<Double>> slopes, List<List<Double>> landmarks, List<List<Double>> weights) {
    /** The format keeps the factors and the slopes in the columns' own units. */
    static StoredCurve of(Classifier classifier) {
        Placing placing = classifier.step(Placing.class).orElseThrow();
        double[][] landmarks = classifier.step(Kernel.class).orElseThrow().landmarks;
        double[] scales =
                classifier.scales().stream().mapToDouble(ColumnScale::scale).toArray();
        int width = placing.factors.length;
        double[][] slopes = new double[placing.slopes.length][width];
        IntStream.range(0, slopes.length)
                .forEach(k -> Arrays.setAll(
                        slopes[k], j -> scales[j] > 0 ? placing.slopes[k][j] * scales[width + k] / scales[j] : 0));
        return new StoredCurve(
                StoredModel.boxed(Dense.hadamard(placing.factors, scales)),
                boxed(slopes),
                boxed(landmarks),
                boxed(Each.row(classifier.weights, own -> Arrays.copyOf(own, landmarks.length))));
    }

    private static List<List<Double>> boxed(double[][] rows) {
        return Stream.of(rows).map(StoredModel::boxed).toList();
    }

    private static double[][] unboxed(List<List<Double>> rows) {
        return rows.stream().map(StoredModel::unboxed).toArray(double[][]::new);
    }

    /** Puts the curve into a linear classifier, of whose weights those on the covariates remain. */
    Classifier bend(Classifier linear) {
        double[][] all = unboxed(weights);
        Arrays.setAll(
                all,
                c -> Dense.joined(
                        all[c], Arrays.copyOfRange(linear.weights[c], factors.size(), linear.weights[c].length)));
        Stream<FeatureStep> own =
                Stream.of(new Placing(unboxed(slopes), StoredModel.unboxed(factors)), new Kernel(unboxed(landmarks)));
        return new Classifier(Stream.concat(linear.steps.stream(), own).toList(), all, linear.biases);
    }

    boolean fits(StoredModel.StoredView view) {
        int columns = view.columns().size();
        return factors.size() == columns
                && slopes.size() == view.removed().size()
                && weights.size() == view.biases().size()
                && view.columns().stream()
                        .flatMap(column -> column.weights().stream())
                        .allMatch(weight -> weight == 0)
                && !landmarks.isEmpty()
                && Stream.concat(slopes.stream(), landmarks.stream()).allMatch(row -> row.size() == columns)
                && weights.stream().allMatch(row -> row.size() == landmarks.size());
    }
}
