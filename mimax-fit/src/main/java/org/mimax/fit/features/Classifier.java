package org.mimax.fit.features;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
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
        return step(Scaling.class).orElseThrow().columns();
    }

    public <T extends FeatureStep> Optional<T> step(Class<T> kind) {
        return steps.stream().filter(kind::isInstance).map(kind::cast).findFirst();
    }

    /**
     * The slopes of a class's score, less the mean score, in the view's scaled columns. A linear one has one row of them, and
     * a curved one a row at each of up to so many landmarks.
     */
    public double[][] slopes(int which, int most) {
        double[] own = weights[which].clone();
        Stream.of(weights).forEach(other -> Dense.add(own, -1.0 / weights.length, other));
        return step(Kernel.class)
                .map(kernel -> Each.row(
                        kernel.gradients(Arrays.copyOf(kernel.landmarks, Math.min(most, kernel.landmarks.length)), own),
                        row -> Dense.hadamard(row, step(Placing.class).orElseThrow().factors)))
                .orElseGet(() -> new double[][] {
                    step(Removal.class).map(removal -> removal.onInput(own)).orElse(own)
                });
    }

    /** For each class, a weight for each of those as it is scaled, if the boundary is linear. */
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

    /** The classifier whose scores are this one's times a factor. */
    public Classifier scaled(double factor) {
        return new Classifier(steps, Each.row(weights, own -> Dense.scaled(own, factor)), Dense.scaled(biases, factor));
    }

    /** The classifier whose class c is this one's class {@code old[c]}. */
    public Classifier renamed(int[] old) {
        return new Classifier(steps, Dense.pick(weights, old), Dense.pick(biases, old));
    }
}
