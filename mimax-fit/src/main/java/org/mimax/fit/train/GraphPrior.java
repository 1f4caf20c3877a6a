package org.mimax.fit.train;

import java.util.Arrays;
import org.mimax.api.internal.Dense;
import org.mimax.fit.table.Labels;

/**
 * A prior on each sample's class, from label propagation among its neighbours. Agreement alone draws a boundary wherever the
 * views find it easiest, even through a cluster. This holds it in the gaps, and counts for nothing where there are none.
 */
final class GraphPrior {
    static final GraphPrior NONE = new GraphPrior(new double[0][], 0);

    /** From 0 to just under 1. */
    final double trust;

    private final double[][] beliefs;

    GraphPrior(double[][] beliefs, double trust) {
        this.beliefs = beliefs;
        this.trust = trust;
    }

    /** What the neighbours believe. The trust is a power of Cohen's κ between that and the samples' own beliefs. */
    static GraphPrior of(NeighbourGraph graph, double[][] own, Labels labels) {
        int rows = own[0].length;
        double weight = Math.max(1, Tuning.LABELS_WEIGHT * rows / Math.max(1, labels.rows.length));
        double[][] spread = Arrays.stream(own).map(double[]::clone).toArray(double[][]::new);
        for (int step = 0; step < Tuning.SPREADING_STEPS; step++) {
            labels.impose(spread, weight);
            spread = graph.sums(spread);
            Posteriors.normalise(spread);
        }
        double same = 0;
        double byChance = 0;
        for (int c = 0; c < own.length; c++) {
            same += Dense.dot(spread[c], own[c]) / rows;
            byChance += Dense.mean(spread[c]) * Dense.mean(own[c]);
        }
        double kappa = Math.max(0, (same - byChance) / (1 - byChance + 1e-9));
        return new GraphPrior(spread, (1 - Tuning.OUTLIERS) * Math.pow(kappa, Tuning.GRAPH_POWER));
    }

    /** The class probabilities with this prior. Spread beliefs are faint, so its evidence is raised to the sixth power. */
    double[][] appliedTo(double[][] probabilities) {
        if (trust == 0) {
            return probabilities;
        }
        double[][] advised = new double[beliefs.length][beliefs[0].length];
        for (int c = 0; c < advised.length; c++) {
            double share = Math.max(Dense.mean(beliefs[c]), Tuning.RARE / advised.length);
            multiply(probabilities[c], beliefs[c], trust / share, advised[c]);
        }
        Posteriors.normalise(advised);
        return advised;
    }

    private void multiply(double[] probability, double[] belief, double factor, double[] into) {
        double distrust = 1 - trust;
        for (int i = 0; i < into.length; i++) {
            double evidence = factor * belief[i] + distrust;
            double cube = evidence * evidence * evidence;
            into[i] = probability[i] * cube * cube;
        }
    }
}
