package org.mimax.numerics;

import java.util.function.DoubleUnaryOperator;
import org.hipparchus.analysis.solvers.BrentSolver;
import org.hipparchus.exception.MathRuntimeException;

/** Bracketed root finding to the last digits of a double. */
public final class Roots {
    private static final double TOLERANCE = 0x1p-52;
    private static final int MOST_EVALUATIONS = 2000;

    private Roots() {}

    /**
     * A root of a continuous function, by Brent's method.
     *
     * @param function changes its sign between the ends, and may be infinite
     * @param from the lower end
     * @param to the upper end
     * @return a root, to a few times 10⁻¹⁶ relative plus as much absolute
     * @throws IllegalStateException if the ends bracket no root or the function gives NaN
     */
    public static double between(DoubleUnaryOperator function, double from, double to) {
        try {
            // The tolerance on the function is 0: any other would accept a flat stretch as a root.
            return new BrentSolver(TOLERANCE, TOLERANCE, 0)
                    .solve(MOST_EVALUATIONS, x -> finite(function.applyAsDouble(x), x), from, to);
        } catch (MathRuntimeException e) {
            throw new IllegalStateException("no root was found between " + from + " and " + to, e);
        }
    }

    private static double finite(double value, double x) {
        if (Double.isNaN(value)) {
            throw new IllegalStateException("the search for a root met NaN at " + x);
        }
        return Math.max(-1e100, Math.min(1e100, value));
    }
}
