package org.mimax.fit.train;

import java.util.Arrays;
import java.util.List;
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
        ContingencyTable joint = new ContingencyTable(
                Arrays.stream(big).mapToObj(a -> Dense.pick(table[a], big)).toArray(double[][]::new));
        return ratio(joint.information(), entropy(joint.firstShares));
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

    /** Joins classes two at a time, keeping it greatest, until the wanted number is left. */
    double[][] merged(CoTraining fine) {
        double[][] table = table(fine.probabilities());
        double[][] soft = fine.joint;
        while (table.length > classes) {
            int[] pair = bestPair(table);
            table = joined(Dense.transpose(joined(table, pair)), pair);
            soft = joined(soft, pair);
        }
        return soft;
    }

    private int[] bestPair(double[][] table) {
        double[] shares = Arrays.stream(table)
                .mapToDouble(row -> Arrays.stream(row).sum())
                .toArray();
        double[] rowEntropies =
                Arrays.stream(table).mapToDouble(NormalisedInformation::entropy).toArray();
        double entropy = entropy(shares);
        double jointEntropy = Arrays.stream(rowEntropies).sum();
        int[] best = {1, 0};
        double highest = Double.NEGATIVE_INFINITY;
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
                double merit = ratio(2 * left - after, left);
                if (merit > highest + 1e-12) {
                    highest = merit;
                    best = new int[] {a, b};
                }
            }
        }
        return best;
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
