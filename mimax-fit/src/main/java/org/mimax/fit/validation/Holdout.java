package org.mimax.fit.validation;

import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.ContingencyTable;
import org.mimax.data.Matching;
import org.mimax.fit.model.Ensemble;
import org.mimax.fit.transform.Pipeline;

/** Rows that a fit does not see, and what they say of it. */
public final class Holdout {
    private static final int CHANCE_DRAWS = 20;

    /** The rows to fit, in an order of which any first part is a fair sample. */
    public final int[] rest;

    public final int[] held;
    private final RowDesign design;
    final long seed;

    Holdout(int[] rest, int[] held, RowDesign design, long seed) {
        this.rest = shuffled(rest, new SplittableRandom(seed));
        this.held = held;
        this.design = design;
        this.seed = seed;
    }

    /** Where the last quarter of so many rows begins. */
    static int cut(int rows) {
        return rows - Math.max(1, rows / 4);
    }

    static int[] shuffled(int[] values, SplittableRandom random) {
        return Arrays.stream(Dense.shuffled(values.length, random))
                .map(i -> values[i])
                .toArray();
    }

    /**
     * What held-out rows show.
     *
     * @param information the mutual information of two views' classes in nats, averaged over the pairs of views
     * @param chance the same for independent views with these class sizes, which few rows leave above 0
     * @param classes for each view, the class of each held-out row, or −1 where it is absent
     */
    public record Verdict(Significance test, double information, double chance, List<int[]> classes) {

        public double pValue() {
            return test.pValue();
        }
    }

    /** The rows to fit, in their own order. */
    int[] sortedRest() {
        return Arrays.stream(rest).sorted().toArray();
    }

    /**
     * One test of the outputs of all the fits that were tried, so that no choice among them can flatter it.
     *
     * @param tried for each of them, each view's probabilities on the held-out rows
     */
    Significance test(List<List<double[][]>> tried, boolean curved, List<Pipeline> views, int[] all) {
        List<double[][]> outputs = IntStream.range(0, views.size())
                .mapToObj(v -> IntStream.range(0, held.length)
                        .mapToObj(k -> tried.stream()
                                .map(fit -> fit.get(v)[k])
                                .reduce(Dense::joined)
                                .orElseThrow())
                        .toArray(double[][]::new))
                .toList();
        return design.test(new PermutationTest(views, all, held, outputs, curved), new SplittableRandom(seed + 1));
    }

    /** The classes are named as in the fit of all rows, which may number them otherwise. */
    Verdict judge(Significance test, Ensemble ensemble, Ensemble ofAll, List<Pipeline> views) {
        List<double[][]> scores = ensemble.scores(views, held);
        List<int[]> classes = scores.stream().map(Ensemble::classes).toList();
        int count = ensemble.shares.length;
        int[] names = Matching.best(ContingencyTable.of(
                        Ensemble.classes(ensemble.probabilities(scores)),
                        Ensemble.classes(ofAll.probabilities(views, held)),
                        count)
                .joint);
        return new Verdict(
                test,
                information(classes, count),
                chance(classes, count),
                classes.stream()
                        .map(own -> Arrays.stream(own)
                                .map(c -> c < 0 ? c : names[c])
                                .toArray())
                        .toList());
    }

    /** The information of a fit on the held-out rows, less its chance level. */
    double informationBeyondChance(Ensemble ensemble, List<Pipeline> views) {
        int[] rows = Arrays.copyOf(held, Math.min(held.length, Consensus.COMPARED));
        List<int[]> classes =
                ensemble.scores(views, rows).stream().map(Ensemble::classes).toList();
        return information(classes, ensemble.shares.length) - chance(classes, ensemble.shares.length);
    }

    private double chance(List<int[]> classes, int count) {
        SplittableRandom random = new SplittableRandom(seed + 2);
        return DoubleStream.generate(() -> information(
                        classes.stream()
                                .map(own -> shuffledWherePresent(own, random))
                                .toList(),
                        count))
                .limit(CHANCE_DRAWS)
                .average()
                .orElse(0);
    }

    /** The absent stay in their places. */
    private static int[] shuffledWherePresent(int[] classes, SplittableRandom random) {
        PrimitiveIterator.OfInt others = Arrays.stream(
                        shuffled(Arrays.stream(classes).filter(c -> c >= 0).toArray(), random))
                .iterator();
        return Arrays.stream(classes).map(c -> c < 0 ? c : others.nextInt()).toArray();
    }

    private static double information(List<int[]> classes, int count) {
        return IntStream.range(0, classes.size())
                .boxed()
                .flatMap(a ->
                        IntStream.range(0, a).mapToObj(b -> ContingencyTable.of(classes.get(a), classes.get(b), count)))
                .filter(pair -> !pair.isEmpty())
                .mapToDouble(ContingencyTable::information)
                .average()
                .orElse(0);
    }
}
