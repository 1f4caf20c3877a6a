package org.mimax.simulation;

import java.util.function.DoubleUnaryOperator;
import org.apache.commons.rng.UniformRandomProvider;
import org.mimax.api.Estimator;
import org.mimax.api.View;

/** Approximate message passing. The views take turns, with damping: parallel or undamped updates diverge. */
record MessagePassing() implements Method {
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

    @Override
    public Outcome run(Views views, double noise, UniformRandomProvider random) {
        Beliefs first = new Beliefs(views.rows(View.FIRST), start(views, View.FIRST, random), noise);
        Beliefs second = new Beliefs(views.rows(View.SECOND), start(views, View.SECOND, random), noise);
        Fit.Status status = iterate(first, second);
        return new Outcome(Weights.ofPerceptrons(first.estimate(), second.estimate()), status);
    }

    private static double[] start(Views views, View view, UniformRandomProvider random) {
        int inputs = views.rows(view)[0].length;
        if (!views.isWhitened()) {
            return Dense.scaled(Randomness.gaussians(random, inputs), RANDOM_START);
        }
        return Dense.scaled(views.canonical().direction(view), CANONICAL_START * Math.sqrt(inputs));
    }

    private static Fit.Status iterate(Beliefs first, Beliefs second) {
        for (int iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
            Interruption.check();
            double moved = Math.max(first.update(second), second.update(first));
            double strength = Math.max(first.meanSquare(), second.meanSquare());
            if (strength > EXPLODED) {
                return Fit.Status.DIVERGED;
            }
            if (strength < VANISHED) {
                return Fit.Status.NO_SIGNAL;
            }
            // An estimate that is fading away settles in direction long before it is gone.
            if (moved < SETTLED && Math.min(first.growth(), second.growth()) > 1 - FADING) {
                return Fit.Status.CONVERGED;
            }
        }
        return Fit.Status.OUT_OF_ITERATIONS;
    }

    @Override
    public DoubleUnaryOperator theory(Teachers teachers, View view) {
        return Method.curveOf(teachers, view, Estimator.BAYES);
    }

    @Override
    public String toString() {
        return "amp";
    }
}
