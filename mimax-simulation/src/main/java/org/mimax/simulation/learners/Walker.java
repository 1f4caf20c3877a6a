package org.mimax.simulation.learners;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.mimax.api.internal.Dense;
import org.mimax.simulation.teachers.Randomness;
import org.mimax.simulation.teachers.Units;

/** Two perceptrons that move by single-weight Metropolis steps under eq. (3), with a Gaussian prior on the weights. */
final class Walker {
    /** How many pairs are counted between two looks at whether a move is already lost. */
    private static final int BATCH = 32;

    /** For each view, a column of the data for each weight. */
    private final double[][][] columns;

    private final double[][] weights;
    private final double[][] fields;

    /** The number of pairs on which the two disagree. */
    private int energy;

    /** A draw from the prior. */
    Walker(double[][][] columns, UniformRandomProvider random) {
        this.columns = columns;
        weights = new double[2][];
        fields = new double[2][];
        for (int view = 0; view < 2; view++) {
            weights[view] = Randomness.gaussians(random, columns[view].length);
            fields[view] = Dense.transposeTimes(columns[view], weights[view]);
        }
        energy = energyAfter(0, 0, 0, Double.POSITIVE_INFINITY);
    }

    Walker(Walker other) {
        columns = other.columns;
        weights = new double[][] {other.weights[0].clone(), other.weights[1].clone()};
        fields = new double[][] {other.fields[0].clone(), other.fields[1].clone()};
        energy = other.energy;
    }

    int energy() {
        return energy;
    }

    List<Units> networks() {
        return List.of(
                Units.voting(new double[][] {Dense.unit(weights[0])}, 0),
                Units.voting(new double[][] {Dense.unit(weights[1])}, 0));
    }

    /** Offers each weight one move of at most the given reach, and returns the share that were accepted. */
    double sweep(double beta, double reach, UniformRandomProvider random) {
        ZigguratSampler.Exponential exponential = ZigguratSampler.Exponential.of(random);
        int accepted = 0;
        for (int view = 0; view < 2; view++) {
            for (int j = 0; j < weights[view].length; j++) {
                double move = reach * (2 * random.nextDouble() - 1);
                // Drawing the Metropolis threshold first lets the count stop as soon as it is exceeded.
                double budget = exponential.sample() - move * (weights[view][j] + move / 2);
                double limit = beta == Double.POSITIVE_INFINITY ? (budget < 0 ? -1 : 0) : energy + budget / beta;
                int after = energyAfter(view, j, move, limit);
                if (after <= limit) {
                    weights[view][j] += move;
                    Dense.add(fields[view], move, columns[view][j]);
                    energy = after;
                    accepted++;
                }
            }
        }
        return (double) accepted / (weights[0].length + weights[1].length);
    }

    /** The energy after a move, or some number above the limit. */
    private int energyAfter(int view, int weight, double move, double limit) {
        double[] own = fields[view];
        double[] other = fields[1 - view];
        double[] column = columns[view][weight];
        long count = 0;
        for (int start = 0; start < own.length && count <= limit; start += BATCH) {
            for (int i = start; i < Math.min(own.length, start + BATCH); i++) {
                // The sign bit, because a branch here would be mispredicted half the time.
                count += Double.doubleToRawLongBits((own[i] + move * column[i]) * other[i]) >>> 63;
            }
        }
        return (int) count;
    }
}
