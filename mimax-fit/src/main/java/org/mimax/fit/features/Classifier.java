package org.mimax.fit.features;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;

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

    /** How each of the view's columns is scaled. */
    public List<ColumnScale> scales() {
        return steps.stream()
                .flatMap(step -> step instanceof Scaling scaling ? scaling.columns().stream() : Stream.empty())
                .toList();
    }

    public double[] scores(double[] row) {
        double[] features = row;
        for (FeatureStep step : steps) {
            features = step.apply(features);
        }
        double[] scores = Dense.times(weights, features);
        Dense.add(scores, 1, biases);
        return scores;
    }

    public double[] probabilities(double[] row) {
        double[] scores = scores(row);
        double largest = scores[Dense.largest(scores)];
        Arrays.setAll(scores, c -> Math.exp(scores[c] - largest));
        return Dense.scaled(scores, 1 / Arrays.stream(scores).sum());
    }

    /** The classifier whose class c is this one's class {@code old[c]}. */
    public Classifier renamed(int[] old) {
        return new Classifier(steps, Dense.pick(weights, old), Dense.pick(biases, old));
    }
}
