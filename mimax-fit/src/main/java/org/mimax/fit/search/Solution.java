package org.mimax.fit.search;

import java.util.List;
import java.util.stream.IntStream;

/** A classifier for each view, and the classes' shares. */
public final class Solution {
    public final List<Classifier> classifiers;
    public final double[] shares;

    /** The style that did best on these rows. */
    final CoTraining.Style style;

    /** How far these classes follow the clusters in the data, as {@link Advice#trust}. */
    final double trust;

    Solution(List<Classifier> classifiers, double[] shares, CoTraining.Style style, double trust) {
        this.trust = trust;
        this.style = style;
        this.classifiers = classifiers;
        this.shares = shares;
    }

    /** The class probabilities of some rows from all views together, as a row for each class. */
    public double[][] together(List<double[][]> probabilities) {
        double[][] joint = Soft.weights(shares, probabilities);
        Soft.normalise(joint);
        return joint;
    }

    /** Each view's class probabilities for some rows. */
    public List<double[][]> probabilities(List<double[][]> views, int[] rows) {
        return IntStream.range(0, views.size())
                .parallel()
                .mapToObj(v -> classifiers.get(v).probabilities(views.get(v), rows))
                .toList();
    }
}
