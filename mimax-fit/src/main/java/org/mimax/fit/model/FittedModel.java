package org.mimax.fit.model;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.fit.table.Axis;
import org.mimax.fit.table.Feature;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.table.ViewData;
import org.mimax.fit.table.ViewSchema;

/**
 * All that a model file holds.
 *
 * @param covariates those that every view's classifier takes after its own features
 */
public record FittedModel(
        Origin origin,
        Summary summary,
        List<String> classNames,
        List<ViewSchema> views,
        List<Feature> covariates,
        Ensemble ensemble) {
    /** Where a model came from. */
    public record Origin(String version, long seed, Map<String, String> options) {
        /** An option that has several values, one a line. */
        List<String> lines(String option) {
            return options.getOrDefault(option, "").lines().toList();
        }
    }

    /** What the test found. The information is in nats, on the held-out rows. */
    public record Summary(
            int rows, int heldOutRows, double pValue, double mutualInformation, double chanceInformation) {
        /** At or below the first p-value the views share something, and above the second nothing shows. */
        public static final double CLEAR = 0.01;

        public static final double DOUBTFUL = 0.05;
    }

    /** For each row of a view's features and the covariates, the score of each class; NaN if the row lacks the view. */
    public double[][] scores(int view, List<NumericColumn> inputs) {
        int width = views.get(view).features().size();
        Classifier classifier = ensemble.classifiers.get(view);
        ViewData prepared = classifier.prepared(new ViewData(
                views.get(view),
                inputs.subList(0, width),
                Axis.counting("row", 0, inputs.get(0).length())));
        double[][] scores = Dense.transpose(classifier.scores(
                Stream.concat(prepared.columns.stream(), inputs.stream().skip(width))
                        .toList()));
        IntStream.range(0, scores.length)
                .filter(i -> !prepared.has(i))
                .forEach(i -> Arrays.fill(scores[i], Double.NaN));
        return scores;
    }
}
