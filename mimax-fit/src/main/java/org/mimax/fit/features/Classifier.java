package org.mimax.fit.features;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;

/** One view's softmax classifier, which is linear in the features that its steps make. */
public final class Classifier {
    public final List<FeatureStep> steps;

    /** For each class, a weight for each feature. */
    public final double[][] weights;

    public final double[] biases;

    public Classifier(List<FeatureStep> steps, double[][] weights, double[] biases) {
        this.steps = steps;
        this.weights = weights;
        this.biases = biases;
    }

    /** How each of the view's columns is scaled, and then each covariate. */
    public List<ColumnScale> scales() {
        return steps.stream()
                .flatMap(step -> step instanceof Scaling scaling ? scaling.columns().stream() : Stream.empty())
                .toList();
    }

    /** For each class, a weight for each of those as it is scaled. */
    public double[][] weightsOnColumns() {
        return steps.get(steps.size() - 1) instanceof Removal removal ? Each.row(weights, removal::onInput) : weights;
    }

    /** What the ridge sees of a row. */
    public double[] features(double[] row) {
        double[] features = row;
        for (FeatureStep step : steps) {
            features = step.apply(features);
        }
        return features;
    }

    public double[] scores(double[] row) {
        double[] scores = Dense.times(weights, features(row));
        Dense.add(scores, 1, biases);
        return scores;
    }

    public double[] probabilities(double[] row) {
        return softmax(scores(row));
    }

    public static double[] softmax(double[] scores) {
        double largest = scores[Dense.largest(scores)];
        double[] weights = Each.cell(scores, score -> Math.exp(score - largest));
        return Dense.scaled(weights, 1 / Arrays.stream(weights).sum());
    }

    /** The classifier whose class c is this one's class {@code old[c]}. */
    public Classifier renamed(int[] old) {
        return new Classifier(steps, Dense.pick(weights, old), Dense.pick(biases, old));
    }
}
