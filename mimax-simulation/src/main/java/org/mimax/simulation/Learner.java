package org.mimax.simulation;

import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.DoubleUnaryOperator;
import org.mimax.api.Student;
import org.mimax.api.View;
import org.mimax.api.internal.Range;
import org.mimax.data.Memory;
import org.mimax.simulation.amp.Initialisations;
import org.mimax.simulation.amp.MessagePassing;
import org.mimax.simulation.amp.Online;
import org.mimax.simulation.experiments.LearnerLine;
import org.mimax.simulation.learners.Algorithm;
import org.mimax.simulation.learners.Cca;
import org.mimax.simulation.learners.Gibbs;
import org.mimax.simulation.learners.Imax;
import org.mimax.simulation.learners.Origin;
import org.mimax.simulation.learners.OwnAlgorithm;
import org.mimax.simulation.learners.PrincipalDirections;
import org.mimax.simulation.learners.Training;
import org.mimax.simulation.teachers.Pairs;
import org.mimax.simulation.teachers.Randomness;
import org.mimax.simulation.teachers.TeacherEnsemble;
import org.mimax.simulation.views.PreparedViews;
import org.mimax.simulation.views.Whitening;

/**
 * A way to find two networks from pairs; it sees no teacher, except by {@link #fromTeacher()} and {@link #fromOverlap}. Of pairs that
 * {@link Teachers} drew it knows the kind: the prior, the classes, and any labels. Get one from {@link Learners}. Immutable:
 * each fluent call returns a copy.
 */
public final class Learner {
    /** What {@link Learners#imax()} climbs. */
    public enum Objective {
        /** The mutual information of the two outputs, eq. (1). */
        INFORMATION,
        /** How often they are the same. With more than two classes, this lets a few classes swallow the rest. */
        AGREEMENT
    }

    /** What {@link Learners#imax()} keeps fixed of a network's weight vectors. */
    public enum Weights {
        /** They are orthogonal, and each has length 1. */
        ORTHONORMAL,
        /** Only their total length. */
        FREE
    }

    /** A user's own training of two perceptrons, for {@link Learners#own}. Several threads may call it. */
    @FunctionalInterface
    public interface Procedure {
        /**
         * Learns from pairs.
         *
         * @param first the first view, as {@code double[pairs][inputs]}; drawn inputs are standard normal unless they have a spectrum
         * @param second the second view
         * @param seed for all that is random, so that a trial can be repeated
         * @return the weights of the first perceptron, and those of the second; only their directions count
         */
        double[][] weights(double[][] first, double[][] second, long seed);
    }

    /** Assuming too little noise costs far more than assuming too much, and real views do disagree. */
    private static final double CAUTIOUS_NOISE = 0.05;

    /** The noise that goes with β = 0.01, the least that the theory takes. */
    private static final double HOTTEST = 0.49750003;

    private final Algorithm algorithm;
    private final long seed;
    /** Nothing unless the user has stated it. */
    final OptionalDouble noise;

    private final OptionalInt iterations;

    Learner(Algorithm algorithm, long seed, OptionalDouble noise, OptionalInt iterations) {
        this.algorithm = algorithm;
        this.seed = seed;
        this.noise = noise;
        this.iterations = iterations;
    }

    /**
     * Chooses the random start; the default is 0. The same seed and data give the same fit.
     *
     * @param seed any number
     * @return a copy with that seed
     */
    public Learner seed(long seed) {
        return new Learner(algorithm, seed, noise, iterations);
    }

    /**
     * Tells {@code amp}, {@code online}, {@code spectral} or {@code gibbs} how often the views disagree. In an {@link Experiment} it takes the place of the teachers' own noise. If the two differ, only {@code gibbs} has a theory.
     *
     * @param noise η, from 0 to 0.499
     * @return a copy that assumes that noise
     * @throws IllegalArgumentException for another learner
     */
    public Learner noise(double noise) {
        if (algorithm instanceof Imax
                || algorithm instanceof Cca
                || algorithm instanceof Training
                || algorithm instanceof OwnAlgorithm) {
            throw new IllegalArgumentException(
                    "the learner " + description() + " assumes no noise; only amp, online, spectral and gibbs do");
        }
        return new Learner(algorithm, seed, OptionalDouble.of(Range.NOISE.check(noise)), iterations);
    }

    /** The noise that it assumes, if that is not the teachers'. */
    OptionalDouble mismatchedNoise(TeacherEnsemble teachers) {
        return noise.stream().filter(own -> own != teachers.noise()).findAny();
    }

    /** The learner of one trial, which by default knows its teachers' noise. */
    Learner forTrial(long key, TeacherEnsemble teachers) {
        return new Learner(algorithm, key, OptionalDouble.of(noise.orElse(teachers.noise())), iterations);
    }

    /**
     * Sets the limit of the iterations. By default {@code amp} stops after 300. {@code imax} gives half of the limit to the first rise of its gain, which by default takes 240 to 600 steps. {@code gibbs} counts its temperatures. The training of a loss gives each gain up to 2,000.
     *
     * @param limit from 1 to 10⁷
     * @return a copy with that limit
     * @throws IllegalArgumentException for {@code cca} and {@code online}, which do not iterate
     */
    public Learner maxIterations(int limit) {
        if (algorithm instanceof Cca || algorithm instanceof Online || algorithm instanceof OwnAlgorithm) {
            throw new IllegalArgumentException(
                    "the learner " + description() + " does not iterate, and so takes no limit");
        }
        Range.of("the limit of iterations", 1, 1e7).check(limit);
        return new Learner(algorithm, seed, noise, OptionalInt.of(limit));
    }

    /**
     * Chooses what {@code imax} maximises; by default the information.
     *
     * @param objective the objective
     * @return a copy that climbs it
     * @throws IllegalArgumentException for another learner
     */
    public Learner maximising(Objective objective) {
        Imax imax = imax("an objective");
        return with(new Imax(imax.hiddenUnits(), objective.equals(Objective.AGREEMENT), imax.orthonormal()));
    }

    /**
     * Chooses the constraint on the weights of {@code imax}; by default they are orthonormal.
     *
     * @param weights the constraint
     * @return a copy that keeps it
     * @throws IllegalArgumentException for another learner
     */
    public Learner weights(Weights weights) {
        Imax imax = imax("a constraint on its weights");
        return with(new Imax(imax.hiddenUnits(), imax.agreement(), weights.equals(Weights.ORTHONORMAL)));
    }

    /**
     * Starts {@code amp} next to the teachers, which no real learner can. It is compared with the maximum of the least
     * error, even where that is only metastable. With discrete weights the perfect state is a maximum at every α, but at a
     * small α too narrow a one to hold this start.
     *
     * @return a copy with that start
     * @throws IllegalArgumentException for another learner
     */
    public Learner fromTeacher() {
        if (algorithm instanceof MessagePassing amp) {
            return with(new MessagePassing(amp.hiddenUnits(), Initialisations.TEACHER));
        }
        throw new IllegalArgumentException(
                "only the learner amp can start from the teacher, but this is " + description());
    }

    /**
     * Starts {@code online} with some knowledge of the teachers.
     *
     * @param overlap q, from 10⁻³⁰ to 0.999999. Trials follow the theory only if it is well above 1/N, which luck gives
     * @return a copy with that start
     * @throws IllegalArgumentException for another learner
     */
    public Learner fromOverlap(double overlap) {
        if (algorithm instanceof Online) {
            return with(new Online(OptionalDouble.of(Range.FIRST_OVERLAP.check(overlap))));
        }
        throw new IllegalArgumentException(
                "only the learner online can start from an overlap, but this is " + description());
    }

    /** How many of a trial's pairs it needs in memory. */
    int heldPairs(int pairs) {
        return algorithm.heldPairs(pairs);
    }

    private Learner with(Algorithm other) {
        return new Learner(other, seed, noise, iterations);
    }

    private Imax imax(String option) {
        if (algorithm instanceof Imax imax) {
            return imax;
        }
        throw new IllegalArgumentException("only the learner imax takes " + option + ", but this is " + description());
    }

    /**
     * Learns. Your own data is first rid of repeated records and outliers, and then centred and whitened, with constant
     * and dependent columns dropped. So its units, offsets and the order of its columns do not matter. Swapping the views
     * swaps the result. For files, more classes or a model to keep, use {@code org.mimax.fit.Fitting}.
     *
     * @param data the pairs
     * @return the fit, even if it did not converge: see {@link Fit#status()}
     * @throws IllegalArgumentException if a view is constant, or the work cannot fit in memory
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public Fit fit(PairedData data) {
        Pairs pairs = data.contents;
        // Any learner may try any teachers of two even classes, but not all can give other classes.
        if (!pairs.classes().isBalancedBit() || pairs.kind.views() > 2 || algorithm instanceof Online) {
            checkFits(pairs.kind);
        }
        Memory.require(bytes(data.pairs(), pairs.kind, data.origin), "fitting " + data);
        return fitInRoom(data);
    }

    /** For a caller that has judged the memory. */
    Fit fitInRoom(PairedData data) {
        PreparedViews views = data.origin.prepare(data.contents, algorithm);
        Algorithm.Settings settings = new Algorithm.Settings(
                noise.orElse(algorithm instanceof Gibbs ? 0 : CAUTIOUS_NOISE),
                iterations,
                Randomness.LEARNER.stream(seed));
        boolean tooFew = data.origin.whitensFor(algorithm) && views.analysis().isEmpty();
        return new Fit(
                data, views, tooFew ? PrincipalDirections.of(views) : data.origin.run(algorithm, views, settings));
    }

    /** The memory that a fit takes, beside the data. */
    double bytes(double pairs, TeacherEnsemble kind, Origin origin) {
        double whitening = kind.sum(inputs -> Whitening.bytes(pairs, inputs));
        return algorithm.bytes(pairs, kind) + (origin.whitensFor(algorithm) ? whitening : 0);
    }

    /**
     * What this learner is compared with: see {@link Learners}.
     *
     * @param teachers the task
     * @param view which network
     * @return the theory's error as a function of α = P/N₁; NaN throughout where no theory applies
     * @throws IllegalArgumentException if the teachers are not the kind of network that this learner fits
     */
    public DoubleUnaryOperator theory(Teachers teachers, View view) {
        Algorithm.Theory theory = theory(teachers.kind);
        return alpha -> theory.error(view, alpha);
    }

    Algorithm.Theory theory(TeacherEnsemble teachers) {
        checkFits(teachers);
        OptionalDouble assumed = mismatchedNoise(teachers);
        if (algorithm instanceof Gibbs
                && assumed.isPresent()
                && teachers.first().isWhite()
                && teachers.second().isWhite()
                && assumed.getAsDouble() < HOTTEST) {
            double beta = Math.max(0.01, Math.log((1 - assumed.getAsDouble()) / assumed.getAsDouble()));
            return Algorithm.Theory.ofStudent(teachers.setting().student(Student.gibbs(beta)));
        }
        if (teachers.correlation() > 0 && !(algorithm instanceof MessagePassing || algorithm instanceof Cca)) {
            return Algorithm.Theory.NONE;
        }
        return teachers.hasTheory() && mismatchedNoise(teachers).isEmpty()
                ? algorithm.theory(teachers)
                : Algorithm.Theory.NONE;
    }

    private void checkFits(TeacherEnsemble teachers) {
        if (teachers.views() > 2 && !algorithm.takesCopies()) {
            throw new IllegalArgumentException(
                    "the learner " + description() + " takes two views; copies need amp or online");
        }
        if (!algorithm.fits(teachers)
                || (teachers.correlation() > 0 && (algorithm instanceof Gibbs || algorithm instanceof Online))) {
            throw new IllegalArgumentException(
                    "the learner " + description() + " does not fit " + teachers
                            + "; committees of K units need amp or imax with the same K, perceptrons a learner of perceptrons, and gibbs and online"
                            + " Gaussian weights, two even classes and no labels; online also takes no spectrum; training and spectral need two perceptrons with Gaussian weights and nothing else; and with a correlation, gibbs and online do not apply");
        }
    }

    /** {@return its name and options, without the seed and the noise} */
    public String description() {
        return line().text();
    }

    LearnerLine line() {
        return new LearnerLine(algorithm, iterations);
    }

    @Override
    public String toString() {
        return "learner " + description() + " (seed " + seed
                + (noise.isPresent() ? ", assumed noise " + noise.getAsDouble() : "") + ")";
    }
}
