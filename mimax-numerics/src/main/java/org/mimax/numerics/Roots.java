package org.mimax.numerics;

import java.util.function.DoubleUnaryOperator;
import org.hipparchus.analysis.solvers.BrentSolver;
import org.hipparchus.exception.MathRuntimeException;
import org.hipparchus.optim.MaxEval;
import org.hipparchus.optim.nonlinear.scalar.GoalType;
import org.hipparchus.optim.univariate.BrentOptimizer;
import org.hipparchus.optim.univariate.SearchInterval;
import org.hipparchus.optim.univariate.UnivariateObjectiveFunction;

/** Bracketed root finding to the last digits of a double. */
public final class Roots {
    private static final double TOLERANCE = 0x1p-52;
    private static final int MOST_EVALUATIONS = 2000;

    private Roots() {}

    /**
     * A root of a continuous function, by Brent's method.
     *
     * @param function changes its sign between the ends, and may be infinite
     * @return a root, to a few times 10⁻¹⁶ relative plus as much absolute
     * @throws IllegalStateException if the ends bracket no root or the function gives NaN
     */
    public static double between(DoubleUnaryOperator function, double from, double to) {
        // Brent's method finds signs by products, which must neither underflow nor overflow. A power of two costs no
        // digits.
        double atFrom = finite(function.applyAsDouble(from), from);
        double atTo = finite(function.applyAsDouble(to), to);
        int exponent = Math.getExponent(Math.max(Math.abs(atFrom), Math.abs(atTo)));
        try {
            // The tolerance on the function is 0: any other would accept a flat stretch as a root.
            return new BrentSolver(TOLERANCE, TOLERANCE, 0)
                    .solve(
                            MOST_EVALUATIONS,
                            x -> tamed(
                                    x == from ? atFrom : x == to ? atTo : finite(function.applyAsDouble(x), x),
                                    exponent),
                            from,
                            to);
        } catch (MathRuntimeException e) {
            throw new IllegalStateException("no root was found between " + from + " and " + to, e);
        }
    }

    /** A local minimum between two ends, by Brent's method, to a share of their distance. */
    public static double minimum(DoubleUnaryOperator function, double from, double to, double precision) {
        return new BrentOptimizer(1e-14, precision * Math.abs(to - from))
                .optimize(
                        new MaxEval(MOST_EVALUATIONS),
                        new UnivariateObjectiveFunction(function::applyAsDouble),
                        GoalType.MINIMIZE,
                        new SearchInterval(Math.min(from, to), Math.max(from, to)))
                .getPoint();
    }

    /** A root to a relative precision, for a function that is itself computed only so far. */
    public static double between(DoubleUnaryOperator function, double from, double to, double precision) {
        return new BrentSolver(precision, Double.MIN_NORMAL, 0)
                .solve(MOST_EVALUATIONS, function::applyAsDouble, from, to);
    }

    private static double tamed(double value, int exponent) {
        double size = Math.abs(Math.scalb(value, -exponent));
        return value == 0 ? 0 : Math.copySign(Math.max(1e-150, Math.min(1e150, size)), value);
    }

    private static double finite(double value, double x) {
        if (Double.isNaN(value)) {
            throw new IllegalStateException("the search for a root met NaN at " + x);
        }
        return Math.max(-1e100, Math.min(1e100, value));
    }
}
