package org.mimax.fit.train;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.ContingencyTable;

/**
 * How good a set of classes is: the mutual information of two views' classes, over their entropy and some slack. The
 * information alone would prefer an even split to a true rare class. With many classes it ranks as the information does.
 */
record NormalisedInformation(int classes, int rows) {
    /** The joint distribution of two different views' soft classes, over all such pairs of views. */
    static double[][] table(List<double[][]> views) {
        int classes = views.get(0).length;
        double[][] table = new double[classes][classes];
        double[][] earlier = new double[classes][views.get(0)[0].length];
        for (double[][] view : views) {
            for (int a = 0; a < classes; a++) {
                double[] row = Dense.times(earlier, view[a]);
                for (int b = 0; b < classes; b++) {
                    table[a][b] += row[b];
                    table[b][a] += row[b];
                }
            }
            IntStream.range(0, classes).forEach(c -> Dense.add(earlier[c], 1, view[c]));
        }
        return new ContingencyTable(table).joint;
    }

    double of(double[][] table) {
        double least = Tuning.leastClass(rows, classes);
        int[] big = IntStream.range(0, table.length)
                .filter(c -> Arrays.stream(table[c]).sum() >= least)
                .toArray();
        ContingencyTable joint = part(table, big);
        return ratio(joint.information(), entropy(joint.firstShares));
    }

    private static ContingencyTable part(double[][] table, int[] classes) {
        return new ContingencyTable(Arrays.stream(classes)
                .mapToObj(a -> Dense.pick(table[a], classes))
                .toArray(double[][]::new));
    }

    /** Its soft counterpart: the likelihood that one further view adds, over the entropy and the slack. */
    double ofLikelihood(CoTraining state) {
        return ratio(state.likelihoodPerPartner(), entropy(state.shares));
    }

    private double ratio(double information, double entropy) {
        return information / (entropy + Tuning.ENTROPY_SLACK * (classes - 1) * (classes - 1));
    }

    private static double entropy(double[] shares) {
        return Arrays.stream(shares).map(NormalisedInformation::surprise).sum();
    }

    private static double surprise(double p) {
        return p > 0 ? -p * Math.log(p) : 0;
    }

    /** The score of a set of classes, from this ratio for the views' classes and for neighbouring samples' classes. */
    static double score(double ofViews, double ofNeighbours) {
        return Math.max(0, ofViews) * Math.pow(ofNeighbours + Tuning.NEIGHBOURS_FLOOR, 2);
    }

    /** Joins classes two at a time, keeping the score greatest, until the wanted number is left. */
    double[][] merged(CoTraining fine, Optional<NeighbourGraph> graph) {
        // A class that is all but empty costs nothing, so it would outlast true ones that the views confuse.
        double[][] all = table(fine.probabilities());
        long supported = IntStream.range(0, all.length)
                .filter(c -> all[c][c] * rows >= Tuning.LEAST_AGREED)
                .count();
        int[] alive = IntStream.range(0, all.length)
                .boxed()
                .sorted(Comparator.comparingDouble(c -> (float) -all[c][c]))
                .limit(Math.max(classes, supported))
                .mapToInt(c -> c)
                .toArray();
        double[][] soft = Dense.pick(fine.joint, alive);
        int[] found = Posteriors.likeliest(soft);
        double[][] table = part(all, alive).joint;
        Optional<double[][]> neighbours = graph.map(own -> own.table(found, alive.length).joint);
        while (table.length > classes) {
            int[] pair = bestPair(afterJoining(table), neighbours.map(this::afterJoining));
            UnaryOperator<double[][]> joining = own -> joined(Dense.transpose(joined(own, pair)), pair);
            table = joining.apply(table);
            neighbours = neighbours.map(joining);
            soft = joined(soft, pair);
        }
        return soft;
    }

    private static int[] bestPair(double[][] ofViews, Optional<double[][]> ofNeighbours) {
        int[] best = {1, 0};
        double highest = Double.NEGATIVE_INFINITY;
        for (int a = 1; a < ofViews.length; a++) {
            for (int b = 0; b < a; b++) {
                double score = score(
                        ofViews[a][b], ofNeighbours.isPresent() ? ofNeighbours.get()[a][b] : 0);
                if (score > highest + 1e-12) {
                    highest = score;
                    best = new int[] {a, b};
                }
            }
        }
        return best;
    }

    /** The ratio of a symmetric table once the classes a and b are one, for b below a. */
    private double[][] afterJoining(double[][] table) {
        double[] shares = Arrays.stream(table)
                .mapToDouble(row -> Arrays.stream(row).sum())
                .toArray();
        double[] rowEntropies =
                Arrays.stream(table).mapToDouble(NormalisedInformation::entropy).toArray();
        double entropy = entropy(shares);
        double jointEntropy = Arrays.stream(rowEntropies).sum();
        double[][] ratios = new double[table.length][table.length];
        for (int a = 1; a < table.length; a++) {
            for (int b = 0; b < a; b++) {
                // Only two rows and two columns of the table change.
                double after = jointEntropy
                        - 2 * (rowEntropies[a] + rowEntropies[b])
                        + surprise(table[a][a])
                        + surprise(table[b][b])
                        + 2 * surprise(table[a][b])
                        + surprise(table[a][a] + table[b][b] + 2 * table[a][b]);
                for (int c = 0; c < table.length; c++) {
                    after += c == a || c == b ? 0 : 2 * surprise(table[a][c] + table[b][c]);
                }
                double left = entropy - surprise(shares[a]) - surprise(shares[b]) + surprise(shares[a] + shares[b]);
                ratios[a][b] = ratio(2 * left - after, left);
            }
        }
        return ratios;
    }

    private static double[][] joined(double[][] rows, int[] pair) {
        double[] sum = rows[pair[1]].clone();
        Dense.add(sum, 1, rows[pair[0]]);
        return IntStream.range(0, rows.length)
                .filter(c -> c != pair[0])
                .mapToObj(c -> c == pair[1] ? sum : rows[c])
                .toArray(double[][]::new);
    }
}
