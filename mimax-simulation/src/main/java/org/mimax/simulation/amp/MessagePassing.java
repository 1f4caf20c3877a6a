package org.mimax.simulation.amp;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.mimax.api.Estimator;
import org.mimax.api.LearningCurve;
import org.mimax.data.Memory;
import org.mimax.data.Products;
import org.mimax.simulation.Fit.Status;
import org.mimax.simulation.learners.Algorithm;
import org.mimax.simulation.teachers.Pairs;
import org.mimax.simulation.teachers.TeacherEnsemble;
import org.mimax.simulation.views.PreparedViews;

/** Approximate message passing. */
public record MessagePassing(int hiddenUnits, Initialisation start) implements Algorithm {
    private static final int MOST_ITERATIONS = 300;

    /** The first beliefs of a view. */
    public interface Initialisation {
        Beliefs of(PreparedViews views, int view, OutputChannel channel, UniformRandomProvider random);
    }

    public MessagePassing() {
        this(1, Initialisations.RANDOM);
    }

    public boolean isInformed() {
        return start == Initialisations.TEACHER;
    }

    @Override
    public Outcome run(PreparedViews views, Settings settings) {
        Pairs pairs = views.pairs();
        if (isInformed() && !fits(pairs.kind)) {
            throw new IllegalArgumentException("to start from the teacher, a student needs as many hidden units");
        }
        List<Beliefs> beliefs = IntStream.range(0, views.order().size())
                .filter(view -> !views.isKnown(view))
                .mapToObj(view -> start.of(
                        views,
                        view,
                        pairs.kind.correlation() > 0
                                ? ThresholdChannel.holdingLength(pairs.count())
                                : OutputChannel.of(pairs.classes(), hiddenUnits, pairs.count()),
                        settings.random()))
                .toList();
        double chance = views.pairs().classes().chance();
        double lambda = Math.min(beliefs.get(0).channel.highestLambda(), 1 - settings.noise() / chance);
        if (lambda <= 0) {
            throw new IllegalArgumentException(
                    "the assumed noise must be below " + chance + " for these classes, but was " + settings.noise());
        }
        Iteration iteration = new Iteration(pairs, beliefs, lambda, settings.random());
        int limit = settings.iterations().orElse(MOST_ITERATIONS);
        Outcome outcome = iteration.run(limit);
        if (outcome.status() == Status.NO_SIGNAL || !iteration.mayBeMirrored()) {
            return outcome;
        }
        double evidence = iteration.evidence();
        iteration.turn(Products.diagonal(hiddenUnits, -1));
        Outcome mirrored = iteration.run(limit);
        return iteration.evidence() > evidence ? mirrored : outcome;
    }

    @Override
    public double bytes(double pairs, TeacherEnsemble kind) {
        int classes = kind.classes().count();
        double ofClasses = classes > 2 ? 40.0 * classes + classes * classes : 0;
        double ofSeveral = classes > 2 || hiddenUnits > 1 ? Memory.ofMatrix(kind.inputs() + ofClasses, pairs) : 0;
        return Algorithm.vectors(pairs, kind, Math.max(classes, hiddenUnits)) + ofSeveral;
    }

    @Override
    public boolean takesCopies() {
        return true;
    }

    @Override
    public boolean fits(TeacherEnsemble teachers) {
        return teachers.hiddenUnits() == hiddenUnits;
    }

    /** It cannot leave the maximum that its start leads to: that of the greatest error, or from the teacher the least. */
    @Override
    public Theory theory(TeacherEnsemble teachers) {
        LearningCurve curve = teachers.setting().curve();
        if (!isInformed()) {
            return Theory.of(curve.fromUninformedStart(), Estimator.BAYES);
        }
        return (view, alpha) -> curve.maxima(alpha).stream()
                .mapToDouble(maximum -> maximum.network(view).bayesError())
                .min()
                .orElseThrow();
    }
}
