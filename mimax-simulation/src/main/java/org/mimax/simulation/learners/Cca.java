package org.mimax.simulation.learners;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;
import org.mimax.api.Range;
import org.mimax.api.View;
import org.mimax.api.internal.Dense;
import org.mimax.data.Products;
import org.mimax.simulation.CcaTheory;
import org.mimax.simulation.Fit;
import org.mimax.simulation.teachers.Classes;
import org.mimax.simulation.teachers.Ensemble;
import org.mimax.simulation.views.CanonicalPairs;
import org.mimax.simulation.views.PreparedViews;

/** Canonical correlation analysis, with a component for each free vector. */
public record Cca() implements Algorithm {
    @Override
    public Outcome run(PreparedViews views, double noise, OptionalInt iterations, UniformRandomProvider random) {
        CanonicalPairs canonical = views.canonical().orElseThrow();
        Classes classes = views.pairs().classes();
        Function<double[][], Weights> turned = turn -> new Weights(
                classes.network(Products.times(turn, canonical.directions(View.FIRST))),
                classes.network(Products.times(turn, canonical.directions(View.SECOND))));
        // The components span the classes' subspace, but say nothing of where in it the classes lie.
        double[][] turn = classes.isBalancedBit()
                ? new double[][] {{1}}
                : new ClassDirections(
                                classes, fields(views, canonical, View.FIRST), fields(views, canonical, View.SECOND))
                        .bestTurn(random);
        return new Outcome(
                turned.apply(turn), views.isDrawnWithoutSignal() ? Fit.Status.NO_SIGNAL : Fit.Status.CONVERGED, 0);
    }

    private static double[][] fields(PreparedViews views, CanonicalPairs canonical, View view) {
        return Arrays.stream(canonical.directions(view))
                .map(direction -> Dense.times(views.rows(view), direction))
                .toArray(double[][]::new);
    }

    /** It sees neither the prior nor the spectrum, so its closed form holds for all of them, with the inputs that vary. */
    @Override
    public Optional<Function<View, DoubleUnaryOperator>> theory(Ensemble teachers) {
        if (!teachers.classes().isBalancedBit() || !teachers.leavesNamesOpen()) {
            return Optional.empty();
        }
        CcaTheory theory =
                CcaTheory.of(teachers.first().varyingInputs(), teachers.second().varyingInputs(), teachers.noise());
        return Optional.of(view -> alpha ->
                theory.error(view, Range.ALPHA.check(alpha) * teachers.first().inputs()));
    }

    @Override
    public boolean needsWhitening() {
        return true;
    }

    @Override
    public String toString() {
        return "cca";
    }
}
