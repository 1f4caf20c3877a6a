package org.mimax.fit.validation;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.mimax.api.internal.Dense;
import org.mimax.fit.model.Ensemble;
import org.mimax.fit.transform.Pipeline;

/** Rows that a fit does not see. */
final class Holdout {
    /** The rows to fit, in an order of which any first part is a fair sample. */
    final int[] rest;

    final int[] held;
    final long seed;

    Holdout(int[] rest, int[] held, long seed) {
        this.rest = shuffled(rest, new SplittableRandom(seed));
        this.held = Arrays.stream(held).sorted().toArray();
        this.seed = seed;
    }

    /** Where the last quarter of so many rows begins. */
    static int cut(int rows) {
        return rows - Math.max(1, rows / 4);
    }

    static int[] shuffled(int[] values, SplittableRandom random) {
        return Dense.pick(values, Dense.shuffled(values.length, random));
    }

    /** The rows to fit, in their own order. */
    int[] sortedRest() {
        return Arrays.stream(rest).sorted().toArray();
    }

    /** For each view, the class that a fit gives each held-out row, or −1 where the view is absent. */
    List<int[]> classes(Ensemble ensemble, List<Pipeline> views) {
        return ensemble.scores(views, held).stream().map(Ensemble::classes).toList();
    }

    /** Those classes, numbered as other classes of all rows are. */
    List<int[]> classesNamedAs(int[] other, Ensemble ensemble, List<Pipeline> views) {
        List<double[][]> scores = ensemble.scores(views, held);
        UnaryOperator<int[]> renaming = Stability.alignment(
                Ensemble.classes(ensemble.probabilities(scores)), Dense.pick(other, held), ensemble.shares.length);
        return scores.stream().map(Ensemble::classes).map(renaming).toList();
    }

    Information information(Ensemble ensemble, List<Pipeline> views) {
        return Information.of(classes(ensemble, views), ensemble.shares.length, new SplittableRandom(seed + 2));
    }
}
