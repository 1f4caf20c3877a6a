package org.mimax.fit.search;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;

/**
 * A second opinion on each thing's class, from the clusters in the data. Agreement alone draws a boundary wherever the
 * views find it easiest, even through a cluster. Advice holds it in the gaps, and counts for nothing where there are none.
 */
final class Advice {
    static final Advice NONE = new Advice(new double[0][], 0);

    /** How far beliefs spread along the graph. */
    private static final int STEPS = 6;

    /** All labelled things together weigh this much against all things. */
    private static final double LABELS_WEIGHT = 0.5;

    /** From 0 to just under 1. */
    final double trust;

    private final double[][] beliefs;

    Advice(double[][] beliefs, double trust) {
        this.beliefs = beliefs;
        this.trust = trust;
    }

    /** What the neighbours believe. The trust is the cube of Cohen's κ between that and the things' own beliefs. */
    static Advice ofNeighbours(NeighbourGraph graph, double[][] own, int[] labels) {
        int[] labelled =
                IntStream.range(0, labels.length).filter(i -> labels[i] >= 0).toArray();
        double weight = Math.max(1, LABELS_WEIGHT * labels.length / Math.max(1, labelled.length));
        double[][] spread = Arrays.stream(own).map(double[]::clone).toArray(double[][]::new);
        for (int step = 0; step < STEPS; step++) {
            for (int c = 0; c < spread.length; c++) {
                for (int i : labelled) {
                    spread[c][i] = labels[i] == c ? weight : 0;
                }
            }
            spread = graph.sums(spread);
            Soft.normalise(spread);
        }
        double same = 0;
        double byChance = 0;
        for (int c = 0; c < own.length; c++) {
            same += Dense.dot(spread[c], own[c]) / labels.length;
            byChance += Dense.mean(spread[c]) * Dense.mean(own[c]);
        }
        double kappa = Math.max(0, (same - byChance) / (1 - byChance + 1e-9));
        return new Advice(spread, (1 - Soft.OUTLIERS) * Math.pow(kappa, 3));
    }

    /** The class probabilities with this advice. Spread beliefs are faint, so its evidence is raised to the sixth power. */
    double[][] appliedTo(double[][] probabilities) {
        if (trust == 0) {
            return probabilities;
        }
        double[][] advised = new double[beliefs.length][beliefs[0].length];
        for (int c = 0; c < advised.length; c++) {
            multiply(probabilities[c], beliefs[c], trust / (Dense.mean(beliefs[c]) + Soft.LEAST_SHARE), advised[c]);
        }
        Soft.normalise(advised);
        return advised;
    }

    private void multiply(double[] probability, double[] belief, double factor, double[] into) {
        double doubt = 1 - trust;
        for (int i = 0; i < into.length; i++) {
            double evidence = factor * belief[i] + doubt;
            double cube = evidence * evidence * evidence;
            into[i] = probability[i] * cube * cube;
        }
    }
}
