package org.mimax.simulation.teachers;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.mimax.api.View;
import org.mimax.api.internal.Interruption;
import org.mimax.data.Matching;
import org.mimax.data.Memory;

/** Rows of each view. The last few may come with their class. */
public final class Pairs {
    public final List<double[][]> views;

    /** The classes of the last rows. */
    public final int[] labels;

    /** The kind of teachers that made the rows, or that a learner assumes did. */
    public final TeacherEnsemble kind;

    /** That of the teachers, if they made the rows. Only a start from the teacher may look at it. */
    public final long seed;

    private int undrawn;
    private Supplier<double[][]> source = () -> new double[0][];

    /** Keeps the arrays. */
    public Pairs(List<double[][]> views, int[] labels, TeacherEnsemble kind, long seed) {
        this.seed = seed;
        this.views = views;
        this.labels = labels;
        this.kind = kind;
    }

    public static double bytes(double rows, TeacherEnsemble kind) {
        return kind.sum(inputs -> Memory.ofMatrix(rows, inputs));
    }

    public static Pairs draw(TeacherEnsemble ensemble, long seed, int unlabelled, long sampleSeed) {
        return draw(ensemble, seed, unlabelled, unlabelled, sampleSeed);
    }

    /** Holds only so many of the unlabelled pairs. The others are drawn by {@link #once}, as they are used. */
    public static Pairs draw(TeacherEnsemble ensemble, long seed, int unlabelled, int held, long sampleSeed) {
        PairSource source = new PairSource(ensemble, seed, sampleSeed);
        int[] labels = new int[ensemble.labelledPairs()];
        double[][][] views = new double[ensemble.views()][held + labels.length][];
        for (int i = 0; i < held + labels.length; i++) {
            double[][] rows = source.next(i >= held);
            for (int view = 0; view < rows.length; view++) {
                views[view][i] = rows[view];
            }
            if (i >= held) {
                labels[i - held] = source.label;
            }
        }
        Pairs pairs = new Pairs(List.of(views), labels, ensemble, seed);
        pairs.undrawn = unlabelled - held;
        pairs.source = () -> source.next(false);
        return pairs;
    }

    /** Whether there are pairs beyond those that it holds. */
    public boolean isStreamed() {
        return undrawn > 0;
    }

    /** Hands over every pair, as a row for each view. */
    public void once(Consumer<double[][]> learner) {
        IntStream.range(0, count()).forEach(i -> {
            Interruption.check();
            learner.accept(views.stream().map(rows -> rows[i]).toArray(double[][]::new));
        });
        IntStream.range(0, undrawn).forEach(i -> learner.accept(source.get()));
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
