package org.mimax.simulation.learners;

import java.util.List;
import java.util.function.IntFunction;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Range;
import org.mimax.data.Each;
import org.mimax.data.Products;
import org.mimax.simulation.Fit.Status;
import org.mimax.simulation.teachers.Classes;
import org.mimax.simulation.teachers.TeacherEnsemble;
import org.mimax.simulation.teachers.Units;
import org.mimax.simulation.views.CanonicalPairs;
import org.mimax.simulation.views.PreparedViews;

/** Canonical correlation analysis, with a component for each free vector. */
public record Cca() implements Algorithm {
    @Override
    public Outcome run(PreparedViews views, Settings settings) {
        CanonicalPairs canonical = views.analysis().orElseThrow().pairs;
        Classes classes = views.pairs().classes();
        IntFunction<double[][]> fields =
                view -> Each.row(canonical.directions(view), direction -> Dense.times(views.rows(view), direction));
        // The components span the classes' subspace, but say nothing of where in it the classes lie.
        double[][] turn = classes.isBalancedBit()
                ? new double[][] {{1}}
                : new ClassDirections(classes, fields.apply(0), fields.apply(1)).bestTurn(settings.random());
        List<Units> networks = views.each(view -> classes.network(Products.times(turn, canonical.directions(view))));
        return new Outcome(networks, views.correlated() ? Status.CONVERGED : Status.NO_SIGNAL, 0);
    }

    /** It sees neither the prior nor the spectrum, so its closed form holds for all of them, with the inputs that vary. */
    @Override
    public Theory theory(TeacherEnsemble teachers) {
        if (!teachers.classes().isBalancedBit() || !teachers.leavesNamesOpen()) {
            return Theory.NONE;
        }
        int first = teachers.first().varyingInputs();
        int second = teachers.second().varyingInputs();
        CcaCurve curve = teachers.correlation() > 0
                ? new CcaCurve(first, second, Math.pow(teachers.correlation(), 2))
                : CcaCurve.of(first, second, teachers.noise());
        return (view, alpha) ->
                curve.of(view).error(Range.ALPHA.check(alpha) * teachers.first().inputs());
    }

    @Override
    public boolean needsWhitening() {
        return true;
    }
}
