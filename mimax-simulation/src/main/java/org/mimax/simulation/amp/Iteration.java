package org.mimax.simulation.amp;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Interruption;
import org.mimax.data.Products;
import org.mimax.simulation.Fit.Status;
import org.mimax.simulation.learners.Algorithm;
import org.mimax.simulation.learners.ClassDirections;
import org.mimax.simulation.teachers.Pairs;
import org.mimax.simulation.teachers.Units;

/**
 * The iteration of message passing. The views take turns, with damping: from a random start, parallel or undamped updates diverge.
 *
 * @param views those that learn, which a known one does not
 * @param senders the messages that each view receives
 */
record Iteration(
        Pairs pairs,
        List<Beliefs> views,
        Function<Beliefs, List<IncomingMessage>> senders,
        UniformRandomProvider random) {
    /** The share of a new message that is taken in an update. */
    private static final double DAMPING = 0.7;

    /** All directions move by less than this in an iteration at convergence. */
    private static final double SETTLED = 1e-4;

    /** Bounds on the mean square of the estimate, which is the overlap q at a true fixed point. */
    private static final double VANISHED = 1e-10;

    private static final double EXPLODED = 1e3;

    /** An estimate whose mean square shrinks by this share in an iteration is on its way to 0. */
    private static final double FADING = 0.01;

    /** The subspace of several classes is found before the classes in it. So they are looked for this often, and this long. */
    private static final int TURN_EVERY = 10;

    private static final int TURN_UNTIL = 150;

    /** A turn disturbs the iteration, so it must gain this share. */
    private static final double WORTH_TURNING = 0.1;

    Iteration(Pairs pairs, List<Beliefs> views, double lambda, UniformRandomProvider random) {
        this(pairs, views, IncomingMessage.ofEach(pairs, views, lambda), random);
    }

    private boolean isSupervised() {
        return pairs.kind.second().known();
    }

    Algorithm.Outcome run(int limit) {
        Status status = Status.OUT_OF_ITERATIONS;
        int done = 0;
        List<Units> usable = networks();
        while (status == Status.OUT_OF_ITERATIONS && done < limit) {
            Interruption.check();
            status = step();
            done++;
            boolean due = done % TURN_EVERY == 0 || status == Status.CONVERGED;
            if (pairs.classes().count() > 2 && !isSupervised() && due && done <= TURN_UNTIL && findClasses()) {
                status = Status.OUT_OF_ITERATIONS;
            }
            if (views.stream().allMatch(Beliefs::isUsable)) {
                usable = networks();
            } else if (status != Status.NO_SIGNAL) {
                status = Status.DIVERGED;
            }
        }
        return new Algorithm.Outcome(usable, status, done);
    }

    List<Units> networks() {
        Stream<Units> known = isSupervised() ? Stream.of(pairs.classes().ofLabels()) : Stream.empty();
        return Stream.concat(views.stream().map(view -> view.network(pairs.classes())), known)
                .toList();
    }

    /** Updates each view once, and says how the run would end if this were its last step. */
    Status step() {
        double moved = 0;
        for (Beliefs view : views) {
            double rho = pairs.kind.correlation();
            moved = Math.max(
                    moved,
                    rho > 0
                            ? view.update(views.get(1 - views.indexOf(view)), rho, DAMPING)
                            : view.update(view.message(senders.apply(view)), DAMPING));
        }
        double strength = views.stream().mapToDouble(Beliefs::meanSquare).reduce(0, Math::max);
        if (!(strength >= VANISHED && strength <= EXPLODED)) {
            return strength < VANISHED ? Status.NO_SIGNAL : Status.DIVERGED;
        }
        // An estimate that is fading away settles in direction long before it is gone.
        boolean settled = moved < SETTLED && views.stream().allMatch(view -> view.growth > 1 - FADING);
        return settled || views.stream().allMatch(Beliefs::isPerfect) ? Status.CONVERGED : Status.OUT_OF_ITERATIONS;
    }

    /** Turns the beliefs towards the classes and names them after the labels, and says whether that changed them. */
    private boolean findClasses() {
        ClassDirections directions = new ClassDirections(pairs.classes(), views.get(0).fields, views.get(1).fields);
        double[][] turn = directions.bestTurn(random);
        double now = directions.value(Products.diagonal(turn.length, 1));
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
        return pairs.naming(views.stream().map(Beliefs::classes).toList());
    }

    private static boolean renames(int[] naming) {
        return IntStream.range(0, naming.length).anyMatch(c -> naming[c] != c);
    }

    /** Whether the run may have settled near the negated teacher, where that is not just as good. */
    boolean mayBeMirrored() {
        return pairs.classes().count() == 2
                && !isSupervised()
                && (pairs.classes().threshold() != 0 || renames(naming()));
    }

    void turn(double[][] turn) {
        views.forEach(view -> view.turn(turn));
    }

    double evidence() {
        return views.stream()
                .mapToDouble(view -> view.evidence(senders.apply(view)))
                .reduce(0, Double::sum);
    }
}
