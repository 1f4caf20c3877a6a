package org.mimax.theory.curve;

import java.util.Arrays;
import org.mimax.api.CurvePoint;
import org.mimax.api.Estimator;
import org.mimax.api.OnePassCurve;
import org.mimax.api.ScalingRegime;
import org.mimax.api.Sweep;
import org.mimax.api.View;
import org.mimax.api.internal.Range;
import org.mimax.numerics.SaddlePointEquations.Balances;
import org.mimax.numerics.StationaryPoint;
import org.mimax.numerics.functions.Trajectory;
import org.mimax.theory.landscape.Route;
import org.mimax.theory.potential.Potential;

/**
 * Perceptrons that keep a Gaussian belief, and see each pair once. Where a batch has r = 2α ∂g/∂q, with r = q/(1 − q), they
 * have dr/dα = 2 ∂g/∂q. So the logit ln r grows at the rate 1/α of the batch that would be stationary there.
 */
public final class OnePass implements OnePassCurve {
    private final Potential potential;
    private final String description;

    /** A known view stays at an infinite logit, so the equation is for the distance from here. */
    private final double[] start;

    /** The time is ln(1 + α/this), in which the logits end as straight lines. */
    private final double unit;

    private final Trajectory trajectory;

    public OnePass(Potential potential, double x1, double x2, String description) {
        this.potential = potential;
        this.description = description;
        start = new double[] {x1, x2};
        Balances first = potential.at(x1, x2);
        unit = Math.min(first.first().alpha(), first.second().alpha());
        trajectory = new Trajectory(
                (time, moved) -> {
                    Balances balances = potential.at(x1 + moved[0], x2 + moved[1]);
                    double pace = unit * Math.exp(time);
                    return new double[] {
                        pace / balances.first().alpha(),
                        pace / balances.second().alpha()
                    };
                },
                new double[2],
                Math.log1p(Route.HIGHEST_ALPHA / unit));
    }

    @Override
    public CurvePoint at(double alpha) {
        double checked = Range.ALPHA.check(alpha);
        double[] moved = trajectory.at(Math.log1p(checked / unit));
        return potential.passing(new StationaryPoint(checked, start[0] + moved[0], start[1] + moved[1]));
    }

    @Override
    public Sweep atEach(double... alphas) {
        Range.of("the number of alphas", 0, SampledCurve.MOST_POINTS).check(alphas.length);
        return new PointList(Arrays.stream(alphas).mapToObj(this::at).toList(), scaling());
    }

    @Override
    public double alphaFor(View view, double error, Estimator estimator) {
        Range.ERROR.check(error);
        double last = at(Route.HIGHEST_ALPHA).network(view).error(estimator);
        // By then the error falls as 1/α.
        return last > error
                ? Route.HIGHEST_ALPHA * last / error
                : Route.leastAlpha(alpha -> at(alpha).network(view).error(estimator) <= error, Route.HIGHEST_ALPHA);
    }

    @Override
    public ScalingRegime scaling() {
        return potential.problem().regime();
    }

    @Override
    public String toString() {
        return "one pass of " + description;
    }
}
