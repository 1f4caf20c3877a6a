package org.mimax.theory.student;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoubleFunction;
import org.mimax.api.BestStudent;
import org.mimax.api.BestStudent.Limit;
import org.mimax.api.CurvePoint;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Spacing;
import org.mimax.api.internal.Text;
import org.mimax.numerics.Roots;

/** Finds the best stable student of a family at one α: on a grid of its parameter, and then by Brent's method. */
public record StudentSearch(DoubleFunction<StudentProblem> family, double alpha) {
    private static final int GRID = 25;
    private static final double PRECISION = 1e-5;

    /** The coarse rule is enough to find the right part of the grid. */
    private Optional<CurvePoint> stable(double value, boolean exactly) {
        Equations equations = new Equations(family.apply(value), true);
        return equations
                .settled(alpha)
                .map(node -> {
                    State rough = equations.coarse().state(node.x);
                    return exactly && !rough.isFolded() ? equations.refined(node, equations.alongAlpha(1)) : rough;
                })
                .filter(State::isStable)
                .map(state -> state.check(PRECISION))
                .map(state -> new StudentPoint(equations.problem, alpha, state, false));
    }

    /** An unstable student counts as worse than any other. */
    private double error(double value, boolean exactly) {
        return stable(value, exactly)
                .map(point -> (point.first().error() + point.second().error()) / 2)
                .orElse(1.0);
    }

    public BestStudent best(String name, double from, double to) {
        return best(name, from, to, GRID);
    }

    private BestStudent best(String name, double from, double to, int count) {
        double[] grid = Spacing.logarithmic(from, to, count);
        double[] errors =
                Arrays.stream(grid).parallel().map(value -> error(value, false)).toArray();
        // Beside the edge, the coarse rule may call a student stable that is not.
        int best = Arrays.stream(Dense.order(errors))
                .filter(k -> errors[k] < 1 && stable(grid[k], true).isPresent())
                .findFirst()
                .orElse(-1);
        if (best < 0 && count == GRID) {
            // Near the onset, the stable students lie in a narrow window.
            return best(name, from, to, 6 * GRID);
        }
        if (best < 0) {
            throw new IllegalArgumentException(
                    "at "
                            + Text.alpha(family.apply(from).regime(), alpha) + ", none of " + count + " values of the "
                            + name + " from " + Text.brief(from)
                            + " to " + Text.brief(to)
                            + " gives a student that learns and for which replica symmetry holds; the quadratic loss with b = 2(1 - 2 noise)/pi learns from the fewest pairs");
        }
        double low = lastStable(grid[best], grid[Math.max(0, best - 1)]);
        double high = lastStable(grid[best], grid[Math.min(count - 1, best + 1)]);
        double found = Roots.minimum(value -> error(value, true), low, high, PRECISION);
        double end = found - low < high - found ? low : high;
        Limit limit = Math.abs(found - end) > 1e-3 * end && error(end, true) > error(found, true)
                ? Limit.NONE
                : end == from || end == to ? Limit.RANGE : Limit.STABILITY;
        // At an edge, rounding must not lead out of the stable region.
        RoundingMode way =
                limit != Limit.STABILITY ? RoundingMode.HALF_EVEN : end == low ? RoundingMode.UP : RoundingMode.DOWN;
        double value = BigDecimal.valueOf(limit == Limit.NONE ? found : end)
                .round(new MathContext(4, way))
                .doubleValue();
        return new BestStudent(
                family.apply(value).student(), value, limit, stable(value, true).orElseThrow());
    }

    /** How far from a stable value towards another one the students stay stable, by bisection. */
    private double lastStable(double start, double target) {
        double good = stable(target, true).isPresent() ? target : start;
        for (double bad = target; Math.abs(bad - good) > 10 * PRECISION * good; ) {
            double middle = (good + bad) / 2;
            boolean holds = stable(middle, true).isPresent();
            good = holds ? middle : good;
            bad = holds ? bad : middle;
        }
        return good;
    }
}
