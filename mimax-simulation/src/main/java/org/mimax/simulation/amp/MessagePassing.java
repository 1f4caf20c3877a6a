package org.mimax.simulation.amp;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.mimax.api.Estimator;
import org.mimax.api.internal.Dense;
import org.mimax.data.Memory;
import org.mimax.simulation.learners.Algorithm;
import org.mimax.simulation.learners.Ending;
import org.mimax.simulation.teachers.Ensemble;
import org.mimax.simulation.teachers.Randomness;
import org.mimax.simulation.teachers.Side;
import org.mimax.simulation.views.PreparedViews;

/** Approximate message passing. */
public record MessagePassing(Start start) implements Algorithm {
    private static final int MOST_ITERATIONS = 300;

    /** The root mean square of a random first estimate. */
    private static final double RANDOM_START = 0.1;

    /** The first beliefs of a view. */
    public interface Start {
        Beliefs of(PreparedViews views, int view, UniformRandomProvider random);
    }

    public MessagePassing() {
        this(MessagePassing::atRandom);
    }

    private static Beliefs atRandom(PreparedViews views, int view, UniformRandomProvider random) {
        OutputChannel channel =
                OutputChannel.of(views.pairs().kind, views.pairs().count());
        Side side = views.side(view);
        double[][] means = new double[channel.vectors()][];
        Arrays.setAll(means, k -> Dense.scaled(Randomness.gaussians(random, side.inputs()), RANDOM_START));
        Arrays.setAll(means, k -> Dense.hadamard(means[k], side.deviations()));
        return new Beliefs(views.rows(view), side, channel, new Denoiser.Posterior(means, 1));
    }

    @Override
    public Outcome run(PreparedViews views, Settings settings) {
        List<Beliefs> beliefs = views.each(view -> start.of(views, view, settings.random()));
        double chance = views.pairs().classes().chance();
        double fidelity = Math.min(beliefs.get(0).channel.highestFidelity(), 1 - settings.noise() / chance);
        if (fidelity <= 0) {
            throw new IllegalArgumentException(
                    "the assumed noise must be below " + chance + " for these classes, but was " + settings.noise());
        }
        Iteration iteration = new Iteration(views.pairs(), beliefs, fidelity, settings.random());
        int limit = settings.iterations().orElse(MOST_ITERATIONS);
        Outcome outcome = iteration.run(limit);
        if (outcome.ending() == Ending.NO_SIGNAL || !iteration.mayBeMirrored()) {
            return outcome;
        }
        double evidence = iteration.evidence();
        iteration.turn(new double[][] {{-1}});
        Outcome mirrored = iteration.run(limit);
        return iteration.evidence() > evidence ? mirrored : outcome;
    }

    @Override
    public double bytes(double pairs, Ensemble kind) {
        int classes = kind.classes().count();
        double ofSeveral = Memory.ofMatrix(kind.inputs() + 40.0 * classes + classes * classes, pairs);
        return Algorithm.vectors(pairs, kind, classes) + (classes > 2 ? ofSeveral : 0);
    }

    /** It cannot leave the maximum that an uninformed start leads to. */
    @Override
    public Theory theory(Ensemble teachers) {
        return Theory.of(teachers.setting().curve().fromUninformedStart(), Estimator.BAYES);
    }
}
