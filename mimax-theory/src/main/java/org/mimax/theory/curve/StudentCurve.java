package org.mimax.theory.curve;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.mimax.api.Asymptote;
import org.mimax.api.CurvePoint;
import org.mimax.api.Estimator;
import org.mimax.api.LearningCurve;
import org.mimax.api.OrderParameters;
import org.mimax.api.Phase;
import org.mimax.api.ScalingRegime;
import org.mimax.api.SolutionBranch;
import org.mimax.api.Transition;
import org.mimax.api.Transitions;
import org.mimax.api.View;
import org.mimax.api.internal.Range;
import org.mimax.api.internal.Text;
import org.mimax.numerics.Roots;
import org.mimax.theory.student.Solutions;

/** The learning curve of a student that is not matched. */
public final class StudentCurve extends SampledCurve {
    /** The limit from below is taken at this relative distance, which the solver can resolve. */
    private static final double JUST_BELOW = 1e-5;

    /** The replicon of a student that has frozen falls as the square of the distance, and shows only from about here. */
    private static final double JUST_FROZEN = 1.01;

    private final Solutions solutions;
    private final boolean symmetric;
    private final List<String> caveats;
    private final String description;

    /** The symmetric curve also states the errors where replica symmetry fails. */
    public StudentCurve(Solutions solutions, boolean symmetric, List<String> caveats, String description) {
        super(2);
        this.solutions = solutions;
        this.symmetric = symmetric;
        this.caveats = caveats;
        this.description = description;
    }

    /** An onset, or a change of stability. */
    private record Change(
            ScalingRegime regime, double alpha, CurvePoint before, CurvePoint after, OptionalDouble spinodalAlpha)
            implements Transition {
        @Override
        public boolean isContinuous() {
            return spinodalAlpha.isEmpty();
        }

        @Override
        public double algorithmicAlpha() {
            return alpha;
        }

        @Override
        public String toString() {
            String what = before.first().phase().equals(Phase.UNINFORMED)
                            && after.first().phase().equals(Phase.INFORMED)
                    ? isContinuous() ? "continuous onset" : "jump"
                    : after.isStable()
                            ? "the symmetric solution turns stable"
                            : "the symmetric solution turns unstable";
            return what + " at " + Text.alpha(regime, alpha);
        }
    }

    @Override
    double check(double alpha) {
        return Range.of("for the student " + solutions.problem.student() + ", alpha", 0, solutions.reach())
                .check(alpha);
    }

    @Override
    public CurvePoint at(double alpha) {
        return solutions.at(check(alpha), symmetric);
    }

    @Override
    public double stableFrom() {
        return solutions.stableFrom();
    }

    @Override
    public LearningCurve replicaSymmetric() {
        return new StudentCurve(solutions, true, caveats, description);
    }

    @Override
    public Transitions transitions() {
        List<Transition> all = new ArrayList<>();
        double start = solutions.informedFrom();
        if (solutions.trivialUpTo > 0 && solutions.trivialUpTo < start) {
            all.add(new Change(
                    scaling(),
                    solutions.trivialUpTo,
                    at(solutions.trivialUpTo),
                    at(Math.min(solutions.trivialUpTo * JUST_FROZEN, (solutions.trivialUpTo + start) / 2)),
                    OptionalDouble.empty()));
        }
        if (solutions.hasOnset
                && start > 0
                && (symmetric
                        || start >= stableFrom()
                        || at(start * (1 + JUST_BELOW)).isStable())) {
            OptionalDouble spinodal = solutions.startsAligned() ? OptionalDouble.of(start) : solutions.spinodal();
            all.add(new Change(scaling(), start, at(Math.nextDown(start)), at(start), spinodal));
        }
        solutions.edges.stream()
                .filter(edge -> edge > start)
                .map(this::changeOfStability)
                .forEach(all::add);
        all.sort(Comparator.comparingDouble(Transition::alpha));
        return new TransitionList(all);
    }

    /** An edge is itself stable, and its other side is the nearest point that is not. */
    private Change changeOfStability(double edge) {
        CurvePoint stable = at(edge);
        CurvePoint other = DoubleStream.iterate(JUST_BELOW, shift -> shift < 0.5, shift -> 4 * shift)
                .flatMap(shift -> DoubleStream.of(edge * (1 - shift), Math.min(solutions.reach(), edge * (1 + shift))))
                .mapToObj(this::at)
                .filter(point -> !point.isStable())
                .findFirst()
                .orElse(stable);
        boolean turnsStable = other.alpha() < edge;
        return new Change(
                scaling(), edge, turnsStable ? other : stable, turnsStable ? stable : other, OptionalDouble.empty());
    }

    @Override
    public OptionalDouble alphaFor(View view, double error, Estimator estimator) {
        if (estimator == Estimator.BAYES) {
            return solutions.problem.matched().alphaFor(view, error, estimator);
        }
        DoubleUnaryOperator excess =
                alpha -> solutions.at(alpha, true).network(view).error(estimator) / error - 1;
        if (Range.ERROR.check(error) == 0.5 || at(0).network(view).phase().equals(Phase.KNOWN)) {
            return OptionalDouble.of(0);
        }
        double from = symmetric ? solutions.informedFrom() : Math.max(solutions.informedFrom(), stableFrom());
        double to = symmetric ? solutions.reach() : solutions.stableUpTo();
        if (from > to
                || (from == stableFrom() && from > 0 && !symmetric && excess.applyAsDouble(from) < -solutions.accuracy)
                || (to < solutions.reach() && excess.applyAsDouble(to) > 0)) {
            throw new IllegalArgumentException("the error " + error
                    + " is reached where replica symmetry fails, so the theory cannot say where: " + stability());
        }
        if (excess.applyAsDouble(to) > 0) {
            throw new IllegalArgumentException("the error " + error + " is not reached up to "
                    + Text.alpha(scaling(), solutions.reach()) + ", where the curve of this student ends");
        }
        if (excess.applyAsDouble(from) <= 0) {
            return OptionalDouble.of(from);
        }
        double low = from;
        while (2 * low < to && low > 0 && excess.applyAsDouble(2 * low) > 0) {
            low *= 2;
        }
        double high = low == 0 ? to : Math.min(2 * low, to);
        return OptionalDouble.of(Roots.between(excess, low, high, 1e-10));
    }

    @Override
    public List<CurvePoint> maxima(double alpha) {
        return List.of(at(alpha));
    }

    @Override
    public List<SolutionBranch> branches(double from, double to) {
        throw notDerived("the other branches");
    }

    @Override
    public Asymptote asymptote(View view) {
        throw notDerived("the law at large alpha");
    }

    @Override
    public LearningCurve fromUninformedStart() {
        throw notDerived("an uninformed start");
    }

    @Override
    public double potential(double alpha, OrderParameters first, OrderParameters second) {
        throw notDerived("the potential away from its saddle point");
    }

    private IllegalArgumentException notDerived(String what) {
        return new IllegalArgumentException(
                "the theory of the student " + solutions.problem.student() + " does not cover " + what);
    }

    @Override
    public double accuracy() {
        return symmetric && !isAlwaysStable() ? Solutions.UNSTABLE_ACCURACY : solutions.accuracy;
    }

    private boolean isAlwaysStable() {
        return stableFrom() == 0 && solutions.stableUpTo() == solutions.reach();
    }

    private String stability() {
        if (isAlwaysStable() || Double.isInfinite(stableFrom())) {
            return isAlwaysStable()
                    ? "replica symmetry holds at every alpha"
                    : "replica symmetry holds nowhere that this student learns";
        }
        return (solutions.edges.isEmpty() && !solutions.hasOnset
                        ? "the equations are solved, and replica symmetry holds, from "
                        : "replica symmetry holds from ")
                + Text.alpha(scaling(), stableFrom())
                + (solutions.stableUpTo() == solutions.reach()
                        ? ""
                        : " to " + Text.brief(solutions.stableUpTo())
                                + (solutions.endsUnbalanced()
                                        ? ", beyond which one network's gain grows at the cost of the other's"
                                        : ""));
    }

    @Override
    public List<String> caveats() {
        String consequence = symmetric
                ? "; where it fails, these errors can be far off, and real training can start to learn much earlier"
                : "; an error is stated only where it holds";
        return Stream.concat(
                        caveats.stream(), Stream.of(stability() + consequence).filter(text -> !isAlwaysStable()))
                .toList();
    }

    @Override
    public ScalingRegime scaling() {
        return solutions.problem.regime();
    }

    @Override
    public String toString() {
        return (symmetric ? "replica-symmetric " : "") + "learning curve of " + description + "; " + stability();
    }
}
