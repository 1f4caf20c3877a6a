package org.mimax.simulation;

import java.util.function.DoubleUnaryOperator;
import org.apache.commons.rng.UniformRandomProvider;
import org.mimax.api.Range;
import org.mimax.api.View;

/** Canonical correlation analysis. */
record Cca() implements Method {
    @Override
    public Outcome run(Views views, double noise, UniformRandomProvider random) {
        CanonicalPair pair = views.canonical();
        return new Outcome(pair.directions(), pair.isSignificant() ? Fit.Status.CONVERGED : Fit.Status.NO_SIGNAL);
    }

    @Override
    public DoubleUnaryOperator theory(Teachers teachers, View view) {
        int inputs1 = teachers.inputs(View.FIRST);
        CcaTheory theory = CcaTheory.of(inputs1, teachers.inputs(View.SECOND), teachers.noiseLevel());
        return alpha -> theory.error(view, Range.ALPHA.check(alpha) * inputs1);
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
