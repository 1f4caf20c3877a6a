package org.mimax.simulation;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.mimax.api.internal.Interruption;
import org.mimax.api.internal.Range;
import org.mimax.data.Memory;
import org.mimax.simulation.experiments.RunHeader;
import org.mimax.simulation.experiments.TrialKey;
import org.mimax.simulation.experiments.TrialPlan;
import org.mimax.simulation.experiments.TrialRow;
import org.mimax.simulation.experiments.TrialsFile;
import org.mimax.simulation.learners.Algorithm;
import org.mimax.simulation.learners.Origin;

/**
 * Many trials of a learner at each of several α = P/N₁, on all cores. Each trial has new teachers and new pairs, and the
 * learner is told their noise, unless it has {@linkplain Learner#noise one of its own}. The same seed gives the same result on any number of threads, whichever other α are
 * asked for. Immutable: each fluent call returns a copy.
 */
public final class Experiment {
    private static final int MOST_TRIALS = 1_000_000;

    /** With its place in the queue, and its line while a trials file is read. */
    private static final double BYTES_OF_A_RESULT = 1200;

    /** Is told of a run as it goes, on the thread that started it. Both methods do nothing by default. */
    public interface Listener {
        /**
         * The run has started, or another trial has finished.
         *
         * @param finished how many have, those from a trials file included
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

    private record Subject(Learner learner, Teachers teachers, Algorithm.Theory theory) {}

    private final Subject subject;
    private final int trials;
    private final long seed;
    private final int threads;
    private final Optional<Path> file;

    private Experiment(Subject subject, int trials, long seed, int threads, Optional<Path> file) {
        this.subject = subject;
        this.trials = Range.of("trials", 1, MOST_TRIALS).check(trials);
        this.seed = seed;
        this.threads = Range.of("threads", 1, 4096).check(threads);
        this.file = file;
    }

    /**
     * An experiment with 10 trials and seed 0.
     *
     * @param learner the learner; its own seed is not used
     * @param teachers their kind, sizes and noise; their own seed is not used
     * @return the experiment
     * @throws IllegalArgumentException if the teachers are not the kind of network that the learner fits
     */
    public static Experiment of(Learner learner, Teachers teachers) {
        Subject subject = new Subject(learner, teachers, learner.theory(teachers.kind));
        return new Experiment(subject, 10, 0, Runtime.getRuntime().availableProcessors(), Optional.empty());
    }

    /**
     * Sets the number of trials at each α.
     *
     * @param trials from 1 to 10⁶
     * @return a copy with that number
     */
    public Experiment trials(int trials) {
        return new Experiment(subject, trials, seed, threads, file);
    }

    /**
     * Sets the seed of all that is random.
     *
     * @param seed any number
     * @return a copy with that seed
     */
    public Experiment seed(long seed) {
        return new Experiment(subject, trials, seed, threads, file);
    }

    /**
     * Limits the trials that run at once. Fewer run where more would not fit in memory.
     *
     * @param threads from 1 to 4096; by default the number of cores
     * @return a copy with that limit
     */
    public Experiment threads(int threads) {
        return new Experiment(subject, trials, seed, threads, file);
    }

    /**
     * Keeps every trial in a CSV file as soon as it ends. A later run resumes from the file, and may add trials or α.
     *
     * @param file the trials file. One of another run, or one in use, is refused by the run and left as it is
     * @return a copy with that file
     */
    public Experiment trialsFile(Path file) {
        return new Experiment(subject, trials, seed, threads, Optional.of(file));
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
     * @param listener is told of them
     * @param alphas values of P/N₁; each is rounded to a whole number of pairs, at least {@link Teachers#leastPairs()}
     * @return a measurement for each α
     * @throws IllegalArgumentException before any trial starts, also for a size that cannot fit in memory
     * @throws CancellationException if the thread is interrupted, which stops the trials
     */
    public List<Measurement> run(Listener listener, double... alphas) {
        TrialPlan plan = plan(alphas);
        List<Measurement> measurements = new ArrayList<>();
        execute(plan, plan.keys(), listener, done -> {
            while (measurements.size() < plan.sizes().size()
                    && isComplete(plan.sizes().get(measurements.size()), done)) {
                measurements.add(
                        new Measurement(plan.at(plan.sizes().get(measurements.size())), done, subject.teachers()));
                listener.measured(measurements.get(measurements.size() - 1));
            }
        });
        return List.copyOf(measurements);
    }

    /** From the last index down, since that trial is the likeliest to be missing. */
    private boolean isComplete(int pairs, Map<TrialKey, TrialRow> done) {
        return IntStream.range(0, trials).allMatch(back -> done.containsKey(new TrialKey(pairs, trials - 1 - back)));
    }

    /**
     * Runs one of several shares of the trials, which cost about the same. {@link MergedRun} joins their trials files.
     *
     * @param number which share, from 1 to {@code count}
     * @param count how many there are, up to 10⁶
     * @param listener is told of the progress
     * @param alphas those of the whole run
     * @return the trials of this share
     */
    public List<Trial> runShard(int number, int count, Listener listener, double... alphas) {
        Range.of("the number of shards", 1, MOST_TRIALS).check(count);
        Range.of("the shard's number", 1, count).check(number);
        TrialPlan plan = plan(alphas);
        List<TrialKey> keys = plan.shard(number, count, subject.teachers().kind.labelledPairs());
        return Trial.of(keys, execute(plan, keys, listener, done -> {}));
    }

    private TrialPlan plan(double[] alphas) {
        Range.of("trials over all alphas", 1, MOST_TRIALS).check((double) trials * alphas.length);
        return new TrialPlan(
                Arrays.stream(alphas).mapToObj(subject.teachers()::pairsAt).toList(), trials);
    }

    /** The run is judged here and never again, since running trials hold memory that only looks used up. */
    private int threadsThatFit(TrialPlan plan) {
        Teachers teachers = subject.teachers();
        int pairs = Collections.max(plan.sizes());
        double rows = (double) subject.learner().heldPairs(pairs) + teachers.kind.labelledPairs();
        double trial = teachers.bytes(rows) + subject.learner().bytes(rows, teachers.kind, Origin.DRAWN);
        double results = BYTES_OF_A_RESULT * trials * plan.sizes().size();
        Memory.require(results + trial, "a run with " + pairs + " pairs");
        return (int) Math.max(1, Math.min(threads, (Memory.available() - results) / trial));
    }

    private Map<TrialKey, TrialRow> execute(
            TrialPlan plan, List<TrialKey> keys, Listener listener, Consumer<Map<TrialKey, TrialRow>> afterEach) {
        ExecutorService pool = Executors.newFixedThreadPool(threadsThatFit(plan));
        RunHeader run = RunHeader.of(
                subject.learner().line(),
                subject.learner().mismatchedNoise(subject.teachers().kind),
                subject.teachers().kind,
                seed,
                plan);
        try (TrialsFile kept = file.isEmpty() ? null : TrialsFile.open(file.get(), run)) {
            Map<TrialKey, TrialRow> done = new HashMap<>(kept == null ? Map.of() : kept.rows());
            List<TrialKey> open =
                    keys.stream().filter(key -> !done.containsKey(key)).toList();
            CompletionService<TrialRow> running = new ExecutorCompletionService<>(pool);
            for (TrialKey key : open) {
                var unused = running.submit(
                        () -> Trial.run(subject.learner(), subject.teachers(), subject.theory(), seed, key));
            }
            for (int left = open.size(); ; left--) {
                listener.progress(keys.size() - left, keys.size());
                afterEach.accept(done);
                if (left == 0) {
                    return done;
                }
                TrialRow row = Interruption.await(() -> running.take().get());
                done.put(row.key(), row);
                if (kept != null) {
                    kept.append(row);
                }
            }
        } catch (IOException e) {
            Interruption.check();
            throw new UncheckedIOException(
                    "cannot keep the trials in " + file.orElseThrow() + ": " + e.getMessage(), e);
        } finally {
            pool.shutdownNow();
        }
    }

    @Override
    public String toString() {
        return "experiment of " + trials + " trials at each alpha = P/N1, seed " + seed + ": " + subject.learner()
                + "; " + subject.teachers();
    }
}
