package org.mimax.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.mimax.api.Range;
import org.mimax.api.View;

/**
 * Many trials of a learner at each of several α = P/N₁, on all cores. Each trial has new teachers and new pairs, and the
 * learner is told their noise. The same seed gives the same result on any number of threads, whichever other α are
 * asked for. Immutable: each fluent call returns a copy.
 */
public final class Experiment {
    private static final int MOST_TRIALS = 1_000_000;

    /** Hears of a run as it goes, on the thread that started it. Both methods do nothing by default. */
    public interface Listener {
        /**
         * The run has started, or another trial has finished.
         *
         * @param finished how many have
         * @param total how many there are, over all α
         */
        default void progress(int finished, int total) {}

        /**
         * All trials at one α have finished. The α come in the order in which they were given.
         *
         * @param measurement their result
         */
        default void measured(Measurement measurement) {}
    }

    private final Learner learner;
    private final Teachers teachers;
    private final Map<View, DoubleUnaryOperator> theories;
    private final int trials;
    private final long seed;
    private final int threads;

    private Experiment(
            Learner learner,
            Teachers teachers,
            Map<View, DoubleUnaryOperator> theories,
            int trials,
            long seed,
            int threads) {
        this.learner = learner;
        this.teachers = teachers;
        this.theories = theories;
        this.trials = Range.of("trials", 1, MOST_TRIALS).check(trials);
        this.seed = seed;
        this.threads = Range.of("threads", 1, 4096).check(threads);
    }

    /**
     * An experiment with 10 trials and seed 0.
     *
     * @param learner the learner; its own seed and noise are not used
     * @param teachers their kind, sizes and noise; their own seed is not used
     * @return the experiment
     * @throws IllegalArgumentException if the teachers are not the kind of network that the learner fits
     */
    public static Experiment of(Learner learner, Teachers teachers) {
        Map<View, DoubleUnaryOperator> theories = Map.of(
                View.FIRST, learner.theory(teachers, View.FIRST), View.SECOND, learner.theory(teachers, View.SECOND));
        return new Experiment(
                learner, teachers, theories, 10, 0, Runtime.getRuntime().availableProcessors());
    }

    /**
     * Sets the number of trials at each α.
     *
     * @param trials from 1 to 10⁶
     * @return a copy with that number
     */
    public Experiment trials(int trials) {
        return new Experiment(learner, teachers, theories, trials, seed, threads);
    }

    /**
     * Sets the seed of all that is random.
     *
     * @param seed any number
     * @return a copy with that seed
     */
    public Experiment seed(long seed) {
        return new Experiment(learner, teachers, theories, trials, seed, threads);
    }

    /**
     * Limits the trials that run at once. Fewer run where more would not fit in memory.
     *
     * @param threads from 1 to 4096; by default the number of cores
     * @return a copy with that limit
     */
    public Experiment threads(int threads) {
        return new Experiment(learner, teachers, theories, trials, seed, threads);
    }

    /**
     * Runs in silence.
     *
     * @param alphas as for {@link #run(Listener, double...)}
     * @return a measurement for each α
     */
    public List<Measurement> run(double... alphas) {
        return run(new Listener() {}, alphas);
    }

    /**
     * Runs, and reports each trial and each α as it finishes.
     *
     * @param listener hears of them
     * @param alphas values of P/N₁; each is rounded to a whole number of pairs, at least 2
     * @return a measurement for each α
     * @throws IllegalArgumentException before any trial starts, also for a size that cannot fit in memory
     * @throws CancellationException if the thread is interrupted, which stops the trials
     */
    public List<Measurement> run(Listener listener, double... alphas) {
        int total = (int) Range.of("trials over all alphas", 1, MOST_TRIALS).check((double) trials * alphas.length);
        int[] sizes = Arrays.stream(alphas).mapToInt(this::pairsAt).toArray();
        ExecutorService pool = Executors.newFixedThreadPool(
                threadsThatFit(Arrays.stream(sizes).max().orElseThrow()));
        try {
            List<Future<Trial>> pending = IntStream.range(0, total)
                    .mapToObj(i -> pool.submit(() -> Trial.run(learner, teachers, seed, sizes[i / trials], i % trials)))
                    .toList();
            List<Trial> finished = new ArrayList<>();
            List<Measurement> measurements = new ArrayList<>();
            listener.progress(0, total);
            for (int pairs : sizes) {
                int start = finished.size();
                for (Future<Trial> trial : pending.subList(start, start + trials)) {
                    finished.add(await(trial));
                    listener.progress(finished.size(), total);
                }
                Measurement measurement = new Measurement(
                        pairs, teachers.inputs(View.FIRST), finished.subList(start, start + trials), theories);
                measurements.add(measurement);
                listener.measured(measurement);
            }
            return List.copyOf(measurements);
        } finally {
            pool.shutdownNow();
        }
    }

    private int pairsAt(double alpha) {
        double pairs = Math.rint(Range.ALPHA.check(alpha) * teachers.inputs(View.FIRST));
        Memory.require(
                PairedData.bytes(pairs, teachers.inputs(View.FIRST), teachers.inputs(View.SECOND)),
                "the data at alpha = " + alpha);
        return (int) Range.of("the number of pairs at alpha = " + alpha, 2, 2e9).check(pairs);
    }

    private int threadsThatFit(int pairs) {
        double bytes = teachers.bytes(pairs)
                + learner.bytes(pairs, teachers.inputs(View.FIRST), teachers.inputs(View.SECOND), true);
        Memory.require(bytes, "a trial with " + pairs + " pairs");
        return (int) Math.max(1, Math.min(threads, Memory.available() / bytes));
    }

    private static Trial await(Future<Trial> trial) {
        try {
            return trial.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the experiment was interrupted");
        } catch (ExecutionException e) {
            throw new IllegalStateException("a trial failed: " + e.getCause(), e);
        }
    }

    @Override
    public String toString() {
        return "experiment of " + trials + " trials at each alpha = P/N1, seed " + seed + ": " + learner + "; "
                + teachers;
    }
}
