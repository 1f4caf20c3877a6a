package org.mimax.theory.curve;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mimax.api.Asymptote;
import org.mimax.api.CurvePoint;
import org.mimax.api.Estimator;
import org.mimax.api.LearningCurve;
import org.mimax.api.OrderParameters;
import org.mimax.api.Region;
import org.mimax.api.ScalingRegime;
import org.mimax.api.SolutionBranch;
import org.mimax.api.Stretch;
import org.mimax.api.Transitions;
import org.mimax.api.View;
import org.mimax.api.internal.Range;
import org.mimax.api.internal.Spacing;
import org.mimax.theory.landscape.Envelope;
import org.mimax.theory.landscape.Landscape;
import org.mimax.theory.landscape.LocalMaximum;
import org.mimax.theory.landscape.Regions;
import org.mimax.theory.landscape.Route;
import org.mimax.theory.potential.Problem;

/** A learning curve: a landscape, and a route through it. */
public final class Curve extends SampledCurve {
    private static final int PARALLEL_FROM = 4096;
    private static final double LEAST_ERROR = 1e-60;

    private final Landscape landscape;
    private final Route best;
    private final Route route;
    private final Problem problem;
    private final ScalingRegime regime;

    private final List<String> caveats;
    private final String description;

    /** The greatest α accepted; 0 until it is first needed. */
    private double reach;

    /** The curve of the global maximum. */
    public Curve(Landscape landscape, Problem problem, List<String> caveats, String description) {
        super(PARALLEL_FROM);
        this.landscape = landscape;
        best = route = Envelope.of(landscape);
        this.problem = problem;
        regime = problem.regime();

        this.caveats = caveats;
        this.description = description;
    }

    private Curve(Curve global, Route route, String description) {
        super(PARALLEL_FROM);
        landscape = global.landscape;
        best = global.best;
        this.route = route;
        problem = global.problem;
        regime = global.regime;

        caveats = global.caveats;
        this.description = description;
    }

    public List<Stretch> regions() {
        return Regions.of(best, Route.fromUninformedStart(landscape), accuracy());
    }

    /** Where this curve is out of reach of message passing. */
    private List<Stretch> hard() {
        return route.equals(best)
                ? regions().stream()
                        .filter(stretch -> stretch.region() == Region.HARD)
                        .toList()
                : List.of();
    }

    @Override
    public double accuracy() {
        return problem.accuracy();
    }

    @Override
    public List<String> caveats() {
        return Stream.concat(
                        caveats.stream(),
                        hard().stream()
                                .map(
                                        stretch -> "learning is " + stretch + " (in " + regime.alphaMeaning()
                                                + "): the best error is possible there, but message passing from a random start does not reach it"))
                .toList();
    }

    @Override
    public CurvePoint at(double alpha) {
        double checked = check(alpha);
        return route.at(checked).at(checked);
    }

    /** Beyond the usual range, a curve still takes every α that it gives as an answer. */
    @Override
    double check(double alpha) {
        return (alpha > Route.HIGHEST_ALPHA ? Range.of("alpha", 0, reach()) : Range.ALPHA).check(alpha);
    }

    private synchronized double reach() {
        if (reach == 0) {
            double farthest = Math.max(Route.HIGHEST_ALPHA, route.last().from());
            for (View view : View.values()) {
                for (Estimator estimator : Estimator.values()) {
                    double floor = asymptote(view).limit() == 0 ? 0 : error(view, estimator, horizon());
                    OptionalDouble needed = leastAlpha(view, estimator, Math.max(LEAST_ERROR, floor));
                    farthest = Math.max(farthest, needed.orElseThrow());
                }
            }
            reach = farthest;
        }
        return reach;
    }

    @Override
    public Transitions transitions() {
        return new TransitionList(route.transitions(hard()));
    }

    @Override
    public Asymptote asymptote(View view) {
        return route.last().maximum().asymptote(view);
    }

    @Override
    public OptionalDouble alphaFor(View view, double error, Estimator estimator) {
        (problem.task().chance() > 0.5 ? Range.of("error", LEAST_ERROR, 1) : Range.ERROR).check(error);
        // The error of guessing, such as 2f(1 - f), may round to just above the number that a user types for it.
        if (error(view, estimator, 0) <= error + 4 * Math.ulp(error)
                && route.at(0).at(0).potentialSlope() == 0) {
            return OptionalDouble.of(0);
        }
        return leastAlpha(view, estimator, error);
    }

    private double error(View view, Estimator estimator, double alpha) {
        return route.at(alpha).state(view, alpha).error(estimator);
    }

    /** Beyond this α the errors follow their asymptotes. */
    private double horizon() {
        double solved = route.last().maximum().solvedUpTo();
        return Double.isFinite(solved) ? solved : route.last().from();
    }

    private OptionalDouble leastAlpha(View view, Estimator estimator, double error) {
        double horizon = horizon();
        double errorThere = error(view, estimator, horizon);
        if (errorThere <= error) {
            return OptionalDouble.of(Route.leastAlpha(alpha -> error(view, estimator, alpha) <= error, horizon));
        }
        Asymptote law = asymptote(view);
        return law.limit() == 0
                ? OptionalDouble.of(horizon * Math.pow(errorThere / error, 1 / law.exponent()))
                : OptionalDouble.empty();
    }

    @Override
    public List<CurvePoint> maxima(double alpha) {
        double checked = check(alpha);
        // At a jump two potentials tie, and the state after it comes first.
        LocalMaximum leader = best.at(checked);
        Stream<CurvePoint> others = landscape.maximaAt(checked).stream()
                .filter(maximum -> !maximum.equals(leader))
                .<CurvePoint>map(maximum -> maximum.at(checked))
                .sorted(Comparator.comparingDouble(CurvePoint::potential).reversed());
        return Stream.concat(Stream.of(leader.at(checked)), others).toList();
    }

    @Override
    public List<SolutionBranch> branches(double from, double to) {
        Spacing.checkWidth(Range.ALPHA, from, to);
        return new SolutionLines(landscape, route, regime, from, to).all();
    }

    @Override
    public LearningCurve fromUninformedStart() {
        String suffix = ", from an uninformed start";
        return description.endsWith(suffix)
                ? this
                : new Curve(this, Route.fromUninformedStart(landscape), description + suffix);
    }

    @Override
    public double potential(double alpha, OrderParameters first, OrderParameters second) {
        return landscape.potential(check(alpha), first, second);
    }

    @Override
    public ScalingRegime scaling() {
        return regime;
    }

    @Override
    public String toString() {
        return "learning curve of " + description
                + hard().stream().map(stretch -> "; " + stretch).collect(Collectors.joining());
    }
}
