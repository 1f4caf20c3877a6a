package org.mimax.theory;

import java.util.List;
import org.mimax.api.CurvePoint;
import org.mimax.api.Overlap;
import org.mimax.api.Phase;
import org.mimax.api.View;
import org.mimax.numerics.GaussianKernel;
import org.mimax.numerics.StationaryPoint;

/** A solution and its potential. The networks' states follow from it on demand, which keeps a long sweep small. */
record Point(
        FreeEnergy energy,
        List<Phase> phases,
        StationaryPoint solution,
        double potential,
        double logZ,
        double potentialSlope)
        implements CurvePoint {
    static double coordinate(StationaryPoint solution, View view) {
        return view == View.FIRST ? solution.x1() : solution.x2();
    }

    static State state(FreeEnergy energy, List<Phase> phases, StationaryPoint solution, View view) {
        Axis axis = energy.axis(view);
        double x = coordinate(solution, view);
        return new State(axis.effectiveOverlap(x), axis.orderParameters(x), phases.get(view == View.FIRST ? 0 : 1));
    }

    @Override
    public double alpha() {
        return solution.alpha();
    }

    @Override
    public State network(View view) {
        return state(energy, phases, solution, view);
    }

    @Override
    public double mutualInformation() {
        double noise = energy.coupling().noise();
        Overlap correlation = Overlap.of(1 - 2 * noise, 2 * noise)
                .times(network(View.FIRST).overlap().arcsine())
                .times(network(View.SECOND).overlap().arcsine());
        return GaussianKernel.information(correlation.value(), correlation.complement());
    }

    @Override
    public String toString() {
        return Text.alpha(energy.regime(), alpha()) + ": errors " + Text.six(first().error()) + " and "
                + Text.six(second().error()) + " (" + Text.phases(phases) + ")";
    }
}
