package org.mimax.fit.train;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.fit.table.Labels;
import org.mimax.fit.table.Limits;
import org.mimax.fit.transform.Pipeline;

/**
 * Finds the classes. Many rows are searched on a sample. The result does not depend on the number of threads.
 *
 * @param progress hears of each share of the work that is done, on any thread
 * @param decompositions those that searches for other numbers of classes have made, if there are such
 */
public record Search(
        List<Pipeline> views,
        int classes,
        Labels labels,
        Optional<int[]> groups,
        DoubleConsumer progress,
        Optional<Decompositions> decompositions) {
    public Solution run(int[] rows, long seed) {
        return refine(rough(rows, seed), rows);
    }

    /** The search alone: on the first sample that shows something, or else on all rows. Wide views are costly, and first get a glance at a small one. */
    public Solution rough(int[] given, long seed) {
        int[] rows = affordable(given, false);
        SplittableRandom random = new SplittableRandom(seed);
        int[] order = Dense.shuffled(rows.length, random);
        int few = Tuning.SAMPLE_PER_CLASS * Math.max(classes, Tuning.GLANCE_CLASSES);
        if (2 * few < Math.min(rows.length, firstSample())
                && views.stream().anyMatch(view -> !Limits.isNarrow(rows.length, view.width()))) {
            Stage glance = stage(sample(rows, order, few), true);
            CoTraining found = glance.search(new SplittableRandom(seed), Tuning.ROUGHLY, work -> {});
            if (glance.isObvious(found)) {
                progress.accept(1);
                return glance.solution(found);
            }
        }
        for (long size = firstSample(); isWorthSampling(size, rows.length); size *= Tuning.SAMPLE_GROWTH) {
            Stage sample = stage(sample(rows, order, (int) size), true);
            Solution rough = sample.solution(sample.search(random, Tuning.ROUGHLY, progress));
            if (rough.isClear()) {
                return rough;
            }
        }
        Stage all = stage(rows, true);
        return all.solution(all.search(random, Tuning.FINELY, progress));
    }

    public boolean isCurved() {
        return views.get(0).nystrom().isPresent();
    }

    /** The rows that are learnt from: all, unless they are too many for a curved boundary, or far more than clear classes need. */
    private int[] affordable(int[] rows, boolean isClear) {
        int most = isCurved()
                ? Limits.MOST_CURVED_ROWS
                : views.stream()
                        .map(Pipeline::view)
                        .mapToInt(view -> isClear ? Limits.mostRowsLearnt(view.width(), view.density()) : rows.length)
                        .min()
                        .orElseThrow();
        return rows.length > most ? sample(rows, Dense.shuffled(rows.length, new SplittableRandom(0)), most) : rows;
    }

    private Stage stage(int[] rows, boolean searching) {
        Optional<int[]> own = groups.map(all -> Dense.pick(all, rows));
        Supplier<Decomposed> decompose = () -> new Decomposed(
                views.parallelStream()
                        .map(view -> new RidgeView(
                                Regressors.of(view, rows, searching ? Limits::isExact : Limits::isNarrow),
                                rows.length,
                                own))
                        .toList(),
                own,
                searching);
        Decomposed decomposed = decompositions
                .filter(shared -> searching)
                .map(shared -> shared.of(rows, decompose))
                .orElseGet(decompose);
        return new Stage(decomposed, classes, labels.ofRows(rows));
    }

    private int firstSample() {
        return Math.max(Tuning.SAMPLE, Tuning.SAMPLE_PER_CLASS * classes);
    }

    private static boolean isWorthSampling(long size, int rows) {
        return size < Tuning.LARGEST_SAMPLE * rows;
    }

    /** The fit of all rows, after one of so many. Only a few rows that showed nothing clear are worth a new search. */
    public Solution after(Solution part, int size, int[] rows, long seed) {
        return part.isClear() || isWorthSampling(firstSample(), size) ? refine(part, rows) : run(rows, seed);
    }

    /** Carries a solution over to more rows. They are too many for a graph, so the solution itself is the prior. */
    public Solution refine(Solution rough, int[] rows) {
        return rough.rows() == affordable(rows, rough.isClear()).length
                ? rough
                : from(own -> rough.ensemble().probabilities(views, own), rough, rows);
    }

    /**
     * Trains on all rows, from the consensus of several fits. Holding it to them would lose what the further rows can teach.
     *
     * @param consensus gives some rows' class probabilities
     * @param typical one of those fits
     */
    public Solution from(Function<int[], double[][]> consensus, Solution typical, int[] given) {
        int[] rows = affordable(given, typical.isClear());
        boolean few = typical.rows() < firstSample() && given.length < 2 * typical.rows();
        Stage all = stage(rows, few);
        double[][] start = all.named(Dense.transpose(consensus.apply(rows)));
        GraphPrior ofConsensus = new GraphPrior(start, typical.trust());
        CoTraining training = new CoTraining(all.views, start, typical.style(), all.labels);
        // The best ridge hardly depends on the number of rows, and each trial of one costs a large view as much as a
        // sweep.
        IntStream.range(0, few ? 0 : views.size())
                .forEach(v -> training.fixRidge(
                        all.decomposed.inGivenOrder.get(v), typical.ridges().get(v)));
        return all.solution(training.run(
                few ? Tuning.POLISH_SWEEPS : Tuning.SWEEPS_AFTER_SAMPLE,
                Tuning.ROUGHLY,
                joint -> all.prior(joint).orElse(ofConsensus)));
    }

    /** Random rows, of which up to half are labelled ones. */
    private int[] sample(int[] rows, int[] order, int size) {
        IntStream labelled =
                Arrays.stream(order).filter(i -> labels.classes[rows[i]] >= 0).limit(size / 2);
        return IntStream.concat(labelled, Arrays.stream(order))
                .distinct()
                .limit(size)
                .sorted()
                .map(i -> rows[i])
                .toArray();
    }
}
