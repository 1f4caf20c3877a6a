package org.mimax.simulation.learners.amp;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.mimax.api.Estimator;
import org.mimax.api.View;
import org.mimax.api.internal.Dense;
import org.mimax.data.Interruption;
import org.mimax.data.Memory;
import org.mimax.data.Products;
import org.mimax.simulation.Fit;
import org.mimax.simulation.learners.Algorithm;
import org.mimax.simulation.learners.ClassDirections;
import org.mimax.simulation.teachers.Ensemble;
import org.mimax.simulation.teachers.Pairs;
import org.mimax.simulation.teachers.Randomness;
import org.mimax.simulation.teachers.Side;
import org.mimax.simulation.views.PreparedViews;

/** Approximate message passing. The views take turns, with damping: parallel or undamped updates diverge. */
public record MessagePassing() implements Algorithm {
    private static final int MOST_ITERATIONS = 300;

    /** Both directions move by less than this in an iteration at convergence. */
    private static final double SETTLED = 1e-4;

    /** Bounds on the mean square of the estimate, which is the overlap q at a true fixed point. */
    private static final double VANISHED = 1e-10;

    private static final double EXPLODED = 1e3;

    /** An estimate whose mean square shrinks by this share in an iteration is on its way to 0. */
    private static final double FADING = 0.01;

    /** The root mean square of the first estimate. */
    private static final double RANDOM_START = 0.1;

    private static final double CANONICAL_START = 0.5;

    /** The subspace of several classes is found before the classes in it. So they are looked for this often, and this long. */
    private static final int TURN_EVERY = 10;

    private static final int TURN_UNTIL = 150;

    /** A turn disturbs the iteration, so it must gain this share. */
    private static final double WORTH_TURNING = 0.1;

    @Override
    public Outcome run(PreparedViews views, double noise, OptionalInt iterations, UniformRandomProvider random) {
        Iteration iteration = new Iteration(
                views.pairs(),
                start(views, View.FIRST, noise, random),
                start(views, View.SECOND, noise, random),
                random);
        int limit = iterations.orElse(MOST_ITERATIONS);
        Outcome outcome = iteration.run(limit);
        if (outcome.status() == Fit.Status.NO_SIGNAL || !iteration.mayBeMirrored()) {
            return outcome;
        }
        double evidence = iteration.evidence();
        iteration.turn(new double[][] {{-1}});
        Outcome mirrored = iteration.run(limit);
        return iteration.evidence() > evidence ? mirrored : outcome;
    }

    private static Beliefs start(PreparedViews views, View view, double noise, UniformRandomProvider random) {
        Side side = views.side(view);
        double[][] start = views.canonical()
                .map(canonical -> new double[][] {
                    Dense.scaled(canonical.directions(view)[0], CANONICAL_START * Math.sqrt(side.inputs()))
                })
                .orElseGet(() -> Stream.generate(() -> Dense.hadamard(
                                Dense.scaled(Randomness.gaussians(random, side.inputs()), RANDOM_START),
                                side.deviations()))
                        .limit(views.pairs().classes().freeVectors())
                        .toArray(double[][]::new));
        return new Beliefs(views.rows(view), side, views.pairs(), start, noise);
    }

    private record Iteration(Pairs pairs, Beliefs first, Beliefs second, UniformRandomProvider random) {
        Outcome run(int limit) {
            Optional<Fit.Status> status = Optional.empty();
            int done = 0;
            List<double[][]> usable = estimates();
            while (status.isEmpty() && done < limit) {
                Interruption.check();
                status = step();
                done++;
                boolean due = done % TURN_EVERY == 0 || status.equals(Optional.of(Fit.Status.CONVERGED));
                if (pairs.classes().count() > 2 && due && done <= TURN_UNTIL && findClasses()) {
                    status = Optional.empty();
                }
                if (first.isUsable() && second.isUsable()) {
                    usable = estimates();
                } else if (!status.equals(Optional.of(Fit.Status.NO_SIGNAL))) {
                    status = Optional.of(Fit.Status.DIVERGED);
                }
            }
            return new Outcome(
                    new Weights(first.network(usable.get(0)), second.network(usable.get(1))),
                    status.orElse(Fit.Status.OUT_OF_ITERATIONS),
                    done);
        }

        private List<double[][]> estimates() {
            return List.of(first.estimate(), second.estimate());
        }

        private Optional<Fit.Status> step() {
            double moved = Math.max(first.update(second), second.update(first));
            double strength = Math.max(first.meanSquare(), second.meanSquare());
            if (!(strength <= EXPLODED)) {
                return Optional.of(Fit.Status.DIVERGED);
            }
            if (strength < VANISHED) {
                return Optional.of(Fit.Status.NO_SIGNAL);
            }
            // An estimate that is fading away settles in direction long before it is gone.
            boolean settled = moved < SETTLED && Math.min(first.growth(), second.growth()) > 1 - FADING;
            return settled || (first.isPerfect() && second.isPerfect())
                    ? Optional.of(Fit.Status.CONVERGED)
                    : Optional.empty();
        }

        /** Turns the beliefs towards the classes and names them after the labels, and says whether that changed them. */
        private boolean findClasses() {
            ClassDirections directions = new ClassDirections(pairs.classes(), first.fields(), second.fields());
            double[][] turn = directions.bestTurn(random);
            double now = directions.value(directions.noTurn());
            boolean better = directions.value(turn) > now + WORTH_TURNING * Math.abs(now);
            if (better) {
                turn(turn);
            }
            int[] naming = naming();
            if (!renames(naming)) {
                return better;
            }
            double[][] simplex = pairs.classes().simplex();
            turn(Products.transposeTimes(simplex, Dense.pick(simplex, naming)));
            return true;
        }

        private int[] naming() {
            return pairs.naming(first.classes(), second.classes());
        }

        private static boolean renames(int[] naming) {
            return IntStream.range(0, naming.length).anyMatch(c -> naming[c] != c);
        }

        /** Whether the run may have settled near the negated teacher, where that is not just as good. */
        boolean mayBeMirrored() {
            return pairs.classes().count() == 2 && (pairs.classes().threshold() != 0 || renames(naming()));
        }

        void turn(double[][] turn) {
            first.turn(turn);
            second.turn(turn);
        }

        double evidence() {
            return first.evidence(second) + second.evidence(first);
        }
    }

    @Override
    public double bytes(int pairs, int inputs1, int inputs2, int classes) {
        double ofSeveral = Memory.ofMatrix((double) inputs1 + inputs2 + 40.0 * classes + classes * classes, pairs);
        return Algorithm.vectors(pairs, inputs1, inputs2, classes) + (classes > 2 ? ofSeveral : 0);
    }

    /** It cannot leave the maximum that an uninformed start leads to. */
    @Override
    public Optional<Function<View, DoubleUnaryOperator>> theory(Ensemble teachers) {
        return Algorithm.errorsOf(teachers.setting().curve().fromUninformedStart(), Estimator.BAYES);
    }

    @Override
    public String toString() {
        return "amp";
    }
}
