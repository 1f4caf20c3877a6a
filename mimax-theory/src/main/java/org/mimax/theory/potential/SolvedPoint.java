package org.mimax.theory.potential;

import java.util.List;
import org.mimax.api.CurvePoint;
import org.mimax.api.Phase;
import org.mimax.api.View;
import org.mimax.api.internal.Text;
import org.mimax.numerics.StationaryPoint;
import org.mimax.theory.task.Task;

/** A solution and its potential. The networks' states follow from it on demand, which keeps a long sweep small. */
public record SolvedPoint(
        Potential source,
        List<Phase> phases,
        StationaryPoint solution,
        double potential,
        double logZ,
        double potentialSlope)
        implements CurvePoint {
    @Override
    public double alpha() {
        return solution.alpha();
    }

    @Override
    public SolvedState network(View view) {
        return source.state(solution, phases, view);
    }

    @Override
    public double mutualInformation() {
        Task task = source.problem().task();
        return task.information(task.ofTwoStudents(
                source.problem().oneMinusLambda(),
                network(View.FIRST).overlap(),
                network(View.SECOND).overlap()));
    }

    @Override
    public String toString() {
        return Text.alpha(source.problem().regime(), alpha()) + ": errors "
                + source.problem().text(first().error()) + " and "
                + source.problem().text(second().error()) + " (" + Text.phases(phases) + ")";
    }
}
