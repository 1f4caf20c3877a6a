package org.mimax.simulation.teachers;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.mimax.api.View;
import org.mimax.api.internal.Dense;
import org.mimax.data.Interruption;
import org.mimax.data.Matching;
import org.mimax.data.Memory;

/** Rows of each view. The last few may come with their class. */
public final class Pairs {
    public final List<double[][]> views;

    /** The classes of the last rows. */
    public final int[] labels;

    /** The kind of teachers that made the rows, or that a learner assumes did. */
    public final Ensemble kind;

    /** That of the teachers, if they made the rows. Only a start from the teacher may look at it. */
    public final long seed;

    /** Keeps the arrays. */
    public Pairs(List<double[][]> views, int[] labels, Ensemble kind, long seed) {
        this.seed = seed;
        this.views = views;
        this.labels = labels;
        this.kind = kind;
    }

    public static double bytes(double rows, Ensemble kind) {
        return kind.sum(inputs -> Memory.ofMatrix(rows, inputs));
    }

    /** Eq. (4). Each teacher reports a labelled pair's class with the fidelity √λ, so that the two agree with λ. */
    public static Pairs draw(Ensemble ensemble, long seed, int unlabelled, long sampleSeed) {
        Teacher one = ensemble.teacher(View.FIRST, seed);
        Teacher two = ensemble.teacher(View.SECOND, seed);
        Classes classes = ensemble.classes();
        UniformRandomProvider random = Randomness.PAIRS.stream(seed, sampleSeed);
        int[] labels = new int[ensemble.labelledPairs()];
        double[][] first = new double[unlabelled + labels.length][];
        double[][] second = new double[first.length][];
        for (int i = 0; i < first.length; i++) {
            Interruption.check();
            double[] own = Randomness.gaussians(random, one.deviations.length);
            double[] other = Randomness.gaussians(random, two.deviations.length);
            int shared = one.white.classOf(own);
            double fidelity = ensemble.fidelity();
            if (i >= unlabelled) {
                fidelity = Math.sqrt(fidelity);
                shared = labels[i - unlabelled] = reported(shared, fidelity, classes, random);
            }
            first[i] = Dense.hadamard(own, one.deviations);
            int reported = reported(shared, fidelity, classes, random);
            second[i] = ensemble.second().known()
                    ? classes.label(reported)
                    : Dense.hadamard(two.intoClass(other, reported, random), two.deviations);
        }
        return new Pairs(List.of(first, second), labels, ensemble, seed);
    }

    private static int reported(int given, double fidelity, Classes classes, UniformRandomProvider random) {
        if (classes.isBalancedBit()) {
            return random.nextDouble() < (1 - fidelity) / 2 ? 1 - given : given;
        }
        return random.nextDouble() < fidelity ? given : classes.draw(random);
    }

    public double[][] rows(View view) {
        return views.get(view == View.FIRST ? 0 : 1);
    }

    /** The number of rows, labelled ones included. */
    public int count() {
        return views.get(0).length;
    }

    public Classes classes() {
        return kind.classes();
    }

    /** The naming under which each view's classes, one for every row, agree best with the labels: {@link Units#renamed}'s argument. */
    public int[] naming(List<int[]> classes) {
        double[][] votes = new double[classes().count()][classes().count()];
        for (int[] own : classes) {
            IntStream.range(0, labels.length).forEach(k -> votes[labels[k]][own[count() - labels.length + k]]++);
        }
        // A tie leaves the names as they are.
        IntStream.range(0, votes.length).forEach(c -> votes[c][c] += 1e-3);
        return Matching.best(votes);
    }
}
