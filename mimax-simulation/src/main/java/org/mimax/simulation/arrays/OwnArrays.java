package org.mimax.simulation.arrays;

import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.PermutationTest;
import org.mimax.data.RepeatedRecords;
import org.mimax.data.Series;
import org.mimax.simulation.Fit.Status;
import org.mimax.simulation.amp.MessagePassing;
import org.mimax.simulation.amp.Online;
import org.mimax.simulation.learners.Algorithm;
import org.mimax.simulation.learners.Origin;
import org.mimax.simulation.teachers.Pairs;
import org.mimax.simulation.views.CanonicalAnalysis;
import org.mimax.simulation.views.Columns;
import org.mimax.simulation.views.PreparedViews;

/**
 * The way of a user's own arrays to an algorithm. They are rid of repeated records and of rows that stand out, whitened, and
 * tested for a signal. For files, more classes or a model to keep, there is {@code org.mimax.fit.Fitting}.
 */
public record OwnArrays() implements Origin {
    /** How often rows that stand out are set aside and the analysis repeated. */
    private static final int MOST_ROUNDS = 8;

    /** With fewer pairs per input of both views than this, chance alone gives a correlation above 0.94. */
    private static final double ENOUGH_PAIRS = 1.5;

    @Override
    public boolean whitensFor(Algorithm algorithm) {
        return true;
    }

    @Override
    public boolean knowsShares() {
        return false;
    }

    @Override
    public PreparedViews prepare(Pairs pairs, Algorithm algorithm) {
        if (algorithm instanceof MessagePassing && !algorithm.equals(new MessagePassing())) {
            throw new IllegalArgumentException("message passing for committees, or from the teacher, needs pairs that"
                    + " teachers drew; on your own pairs, use plain amp() or imax(K)");
        }
        if (algorithm instanceof Online) {
            throw new IllegalArgumentException("online needs pairs that teachers drew; on your own pairs, use amp()");
        }
        int[] kept = new RepeatedRecords(pairs.views).kept();
        List<Columns> columns = cleaned(pairs, kept);
        if (columns.stream().anyMatch(Columns::isConstant)) {
            String view = columns.get(0).isConstant() ? "first" : "second";
            throw new IllegalArgumentException(
                    "every column of the " + view + " view is constant, so it has nothing to learn from");
        }
        for (int round = 1; ; round++) {
            // Centring uses up one pair.
            PreparedViews views = PreparedViews.whitened(pairs, columns, kept.length - 1, algorithm.dependsOnBasis());
            Set<Integer> carriers =
                    views.analysis().map(Concentration::carriers).orElse(Set.of());
            boolean again = !carriers.isEmpty() && round < MOST_ROUNDS;
            if (again) {
                int[] used = kept;
                kept = IntStream.range(0, used.length)
                        .filter(i -> !carriers.contains(i))
                        .map(i -> used[i])
                        .toArray();
                columns = cleaned(pairs, kept);
            }
            if (!again || columns.stream().anyMatch(Columns::isConstant)) {
                return new PreparedViews(
                        pairs,
                        views.given(),
                        views.order(),
                        views.analysis(),
                        views.analysis().filter(OwnArrays::areRelated).isPresent());
            }
        }
    }

    /** The fit's own test. Rows whose neighbours are alike in both views are tested as a time series. */
    private static boolean areRelated(CanonicalAnalysis analysis) {
        List<double[][]> views = List.of(analysis.one.rows(), analysis.two.rows());
        int[] order = Dense.shuffled(analysis.count, new SplittableRandom(0));
        Series.Whitened tested = Series.POSSIBLE
                .seenIn(views)
                .map(series -> series.whitened(views, List.of()))
                .orElseGet(() -> new Series.Whitened(
                        views.stream().map(rows -> Dense.pick(rows, order)).toList(), order, 1));
        PermutationTest.Design design = new PermutationTest.Design() {
            @Override
            public int run() {
                return tested.run();
            }
        };
        return new PermutationTest(tested.views(), design).rejects(0);
    }

    private static List<Columns> cleaned(Pairs pairs, int[] records) {
        Columns first = Cleaning.of(Dense.pick(pairs.views.get(0), records), "first");
        return List.of(first, Cleaning.of(Dense.pick(pairs.views.get(1), records), "second"));
    }

    /** The test overrules the algorithm, since whitening makes chance correlations look as good as real ones. */
    @Override
    public Algorithm.Outcome run(Algorithm algorithm, PreparedViews views, Algorithm.Settings settings) {
        Algorithm cautious = new MessagePassing(1, (all, view, usual, random) -> CautiousChannel.start(all, view));
        Algorithm.Outcome found = (algorithm instanceof MessagePassing ? cautious : algorithm).run(views, settings);
        CanonicalAnalysis analysis = views.analysis().orElseThrow();
        boolean few = analysis.freePairs < ENOUGH_PAIRS * (analysis.one.size() + analysis.two.size());
        Status status = views.correlated() && found.status() != Status.NO_SIGNAL
                ? found.status()
                : few ? Status.TOO_FEW_PAIRS : Status.NO_SIGNAL;
        return new Algorithm.Outcome(found.samples(), status, found.iterations(), found.logZ());
    }
}
