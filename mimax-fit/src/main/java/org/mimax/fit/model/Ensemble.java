package org.mimax.fit.model;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.fit.transform.Pipeline;

/**
 * A classifier for each view, and the rule that joins them. The model file relies on this rule, so it must never change. A sample
 * without any view has no class: its probabilities are NaN, and its index is −1.
 */
public final class Ensemble {
    /** The share of the samples on which a view is taken to say nothing. Every format means this number. */
    private static final double OUTLIERS = 0.02;

    public final List<Classifier> classifiers;
    public final double[] shares;

    /** How far further views repeat the first two: at 0 each one's evidence counts in full, and at 1 all together count twice. */
    public final double redundancy;

    public Ensemble(List<Classifier> classifiers, double[] shares, double redundancy) {
        this.classifiers = classifiers;
        this.shares = shares;
        this.redundancy = redundancy;
    }

    /** One sample's class probabilities, from those that each view gives it. They are NaN for a view that it lacks. */
    private double[] together(List<double[]> probabilities) {
        double[] joint = shares.clone();
        int present = 0;
        for (double[] view : probabilities) {
            if (!Double.isNaN(view[0])) {
                present++;
                Arrays.setAll(joint, c -> joint[c] * ((1 - OUTLIERS) * view[c] / shares[c] + OUTLIERS));
            }
        }
        if (redundancy > 0 && present > 2) {
            double power = 2 / (2 + redundancy * (present - 2));
            Arrays.setAll(joint, c -> Math.pow(joint[c], power));
        }
        double total = present == 0 ? Double.NaN : Arrays.stream(joint).sum();
        Arrays.setAll(joint, c -> joint[c] / total);
        return joint;
    }

    /** One sample's class probabilities, from each view's scores. */
    public double[] ofScores(List<double[]> scores) {
        return together(scores.stream().map(Classifier::softmax).toList());
    }

    /** For each view and each of the given rows, the scores; NaN where the view is absent. */
    public List<double[][]> scores(List<Pipeline> views, int[] rows) {
        return IntStream.range(0, views.size())
                .parallel()
                .mapToObj(v -> {
                    double[][] all = classifiers.get(v).scores(views.get(v), rows);
                    IntStream.range(0, rows.length)
                            .filter(k -> !views.get(v).view().has(rows[k]))
                            .forEach(k -> Arrays.fill(all[k], Double.NaN));
                    return all;
                })
                .toList();
    }

    /** For each row of such tables, the probabilities from the views that it has. */
    public double[][] probabilities(List<double[][]> scores) {
        return IntStream.range(0, scores.get(0).length)
                .mapToObj(k -> ofScores(scores.stream().map(view -> view[k]).toList()))
                .toArray(double[][]::new);
    }

    /** The class probabilities of some rows of the views. */
    public double[][] probabilities(List<Pipeline> views, int[] rows) {
        return probabilities(scores(views, rows));
    }

    /** The class with the largest score or probability. */
    public static int likeliest(double[] values) {
        return Double.isNaN(values[0]) ? -1 : Dense.largest(values);
    }

    /** That of each row. */
    public static int[] classes(double[][] values) {
        return Arrays.stream(values).mapToInt(Ensemble::likeliest).toArray();
    }
}
