package org.mimax.fit.search;

import java.util.Arrays;
import java.util.List;
import org.mimax.api.internal.Dense;
import org.mimax.data.Interruption;

/** One view's linear softmax classifier, in the units of its columns. */
public final class Classifier {
    public final List<ColumnScale> scales;

    /** For each class, a weight for each centred column. */
    public final double[][] weights;

    public final double[] biases;

    public Classifier(List<ColumnScale> scales, double[][] weights, double[] biases) {
        this.scales = scales;
        this.weights = weights;
        this.biases = biases;
    }

    public double[] scores(double[] row) {
        double[] centred = new double[row.length];
        Arrays.setAll(centred, j -> scales.get(j).centred(row[j]));
        double[] scores = Dense.times(weights, centred);
        Dense.add(scores, 1, biases);
        return scores;
    }

    public double[] probabilities(double[] row) {
        double[] scores = scores(row);
        double largest = scores[Dense.largest(scores)];
        Arrays.setAll(scores, c -> Math.exp(scores[c] - largest));
        return Dense.scaled(scores, 1 / Arrays.stream(scores).sum());
    }

    /** The scores of some rows of a view that is given as columns, as a row for each class. */
    public double[][] scores(double[][] columns, int[] rows) {
        double[][] scores = new double[biases.length][rows.length];
        for (int j = 0; j < columns.length; j++) {
            Interruption.check();
            double[] centred = scales.get(j).centred(columns[j], rows);
            for (int c = 0; c < scores.length; c++) {
                Dense.add(scores[c], weights[c][j], centred);
            }
        }
        Arrays.setAll(scores, c -> Soft.shifted(scores[c], 1, biases[c]));
        return scores;
    }

    /** The class probabilities of those rows, likewise. */
    public double[][] probabilities(double[][] columns, int[] rows) {
        return Soft.softmax(scores(columns, rows), 1, new double[biases.length]);
    }

    /** The classifier whose class c is this one's class {@code old[c]}. */
    Classifier renamed(int[] old) {
        return new Classifier(
                scales,
                Dense.pick(weights, old),
                Arrays.stream(old).mapToDouble(c -> biases[c]).toArray());
    }
}
