package org.mimax.numerics.functions;

import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.hipparchus.optim.InitialGuess;
import org.hipparchus.optim.MaxEval;
import org.hipparchus.optim.PointValuePair;
import org.hipparchus.optim.SimpleValueChecker;
import org.hipparchus.optim.nonlinear.scalar.GoalType;
import org.hipparchus.optim.nonlinear.scalar.ObjectiveFunction;
import org.hipparchus.optim.nonlinear.scalar.ObjectiveFunctionGradient;
import org.hipparchus.optim.nonlinear.scalar.gradient.NonLinearConjugateGradientOptimizer;

/** A local minimum, by Hipparchus's Polak–Ribière method. It asks for a gradient, and then for values along one line from there. */
public final class ConjugateGradients {

    public final double[] point;
    public final int iterations;

    /** By how much the value has fallen. */
    public final double gained;

    /** Stops at a step that gains less than a given amount, or after so many steps. */
    public ConjugateGradients(
            ToDoubleFunction<double[]> value,
            UnaryOperator<double[]> gradient,
            double[] start,
            double leastGain,
            int most) {
        NonLinearConjugateGradientOptimizer optimiser = new NonLinearConjugateGradientOptimizer(
                NonLinearConjugateGradientOptimizer.Formula.POLAK_RIBIERE,
                new SimpleValueChecker(0, leastGain, most),
                // The search along a line also ends by what it gains, and starts with a short step.
                1e-15,
                leastGain / 10,
                0.01);
        var unused = gradient.apply(start);
        double first = value.applyAsDouble(start);
        PointValuePair found = optimiser.optimize(
                MaxEval.unlimited(),
                new ObjectiveFunction(value::applyAsDouble),
                new ObjectiveFunctionGradient(gradient::apply),
                GoalType.MINIMIZE,
                new InitialGuess(start));
        point = found.getPoint();
        gained = first - found.getValue();
        iterations = optimiser.getIterations();
    }
}
