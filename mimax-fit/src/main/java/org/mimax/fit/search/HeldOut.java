package org.mimax.fit.search;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.JointClasses;
import org.mimax.data.Permutations;

/** A quarter of the rows that a fit does not see, and what they say of it. */
public final class HeldOut {
    /** Keeps a class that hardly occurs from dominating the statistic. */
    private static final double RARE = 0.01;

    private static final int CHANCE_DRAWS = 20;

    /** In time order this share of the rows is skipped, or the first held-out ones would inherit a fit's chance agreement. */
    private static final double GAP = 0.05;

    public final int[] held;

    /** The rows to fit, in an order of which any first part is a fair sample. */
    public final int[] rest;

    private final boolean ordered;
    private final long seed;

    /** Rows in time order give up their last quarter, and all others a random one. */
    public HeldOut(int[] rows, boolean ordered, long seed) {
        this.ordered = ordered;
        this.seed = seed;
        int[] order = ordered
                ? rows
                : Arrays.stream(Dense.shuffled(rows.length, new SplittableRandom(seed).split()))
                        .map(i -> rows[i])
                        .toArray();
        int cut = rows.length - Math.max(1, rows.length / 4);
        held = Arrays.copyOfRange(order, cut, rows.length);
        rest = Arrays.stream(
                        Dense.shuffled(cut - (ordered ? (int) (GAP * rows.length) : 0), new SplittableRandom(seed)))
                .map(i -> order[i])
                .toArray();
    }

    /**
     * What held-out rows show.
     *
     * @param information the mutual information of two views' classes in nats, averaged over the pairs of views
     * @param chance the same for independent views with these class sizes, which few rows leave above 0
     */
    public record Verdict(double pValue, double information, double chance) {}

    public Verdict judge(Solution solution, List<double[][]> views) {
        List<double[][]> probabilities = solution.probabilities(views, held);
        // In an order of their own, so that the order of the views cannot matter.
        List<double[][]> outputs = probabilities.stream()
                .sorted(Comparator.comparingDouble(p -> (float) Dense.dot(p[0], p[0])))
                .map(HeldOut::weighted)
                .toList();
        SplittableRandom random = new SplittableRandom(seed + 1);
        List<int[]> classes = probabilities.stream().map(Soft::hard).toList();
        double pValue = Permutations.pValue(outputs, ordered, random);
        double chance = DoubleStream.generate(() -> information(
                        classes.stream()
                                .map(own -> Arrays.stream(Dense.shuffled(own.length, random))
                                        .map(i -> own[i])
                                        .toArray())
                                .toList(),
                        solution.shares.length))
                .limit(CHANCE_DRAWS)
                .average()
                .orElse(0);
        return new Verdict(pValue, information(classes, solution.shares.length), chance);
    }

    private static double[][] weighted(double[][] probabilities) {
        return Dense.transpose(Arrays.stream(probabilities)
                .map(own -> {
                    double mean = Dense.mean(own);
                    return Arrays.stream(own)
                            .map(p -> (p - mean) / Math.sqrt(mean + RARE))
                            .toArray();
                })
                .toArray(double[][]::new));
    }

    private static double information(List<int[]> classes, int count) {
        return IntStream.range(0, classes.size())
                .boxed()
                .flatMapToDouble(a -> IntStream.range(0, a)
                        .mapToDouble(b -> JointClasses.of(classes.get(a), classes.get(b), count)
                                .information()))
                .average()
                .orElse(0);
    }
}
