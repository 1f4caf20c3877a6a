package org.mimax.numerics;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import org.hipparchus.optim.MaxEval;
import org.hipparchus.optim.nonlinear.scalar.GoalType;
import org.hipparchus.optim.univariate.BrentOptimizer;
import org.hipparchus.optim.univariate.SearchInterval;
import org.hipparchus.optim.univariate.UnivariateObjectiveFunction;
import org.hipparchus.optim.univariate.UnivariatePointValuePair;

/** Finds where a smooth function is positive, from samples of it. */
final class Signs {
    private Signs() {}

    static List<Span> wherePositive(
            DoubleUnaryOperator function, Span span, double[] xs, double[] values, double flat) {
        List<Span> parts = new ArrayList<>();
        double partFrom = span.from();
        Map.Entry<Double, Double> previous = null;
        for (var sample : signedSamples(function, xs, values, flat).entrySet()) {
            if (previous != null && (previous.getValue() > 0) != (sample.getValue() > 0)) {
                double root = Roots.between(function, previous.getKey(), sample.getKey());
                if (previous.getValue() > 0) {
                    parts.add(span.part(partFrom, root));
                }
                partFrom = root;
            }
            previous = sample;
        }
        if (previous != null && previous.getValue() > 0) {
            parts.add(span.part(partFrom, span.to()));
        }
        return parts;
    }

    /** The samples whose sign is certain, and the extreme of each dip that might cross zero between samples. */
    private static NavigableMap<Double, Double> signedSamples(
            DoubleUnaryOperator function, double[] xs, double[] values, double flat) {
        NavigableMap<Double, Double> samples = new TreeMap<>();
        for (int i = 0; i < xs.length; i++) {
            samples.put(xs[i], values[i]);
            if (i > 0 && i < xs.length - 1 && isDeepDip(values[i - 1], values[i], values[i + 1], flat)) {
                UnivariatePointValuePair extreme = new BrentOptimizer(1e-8, 1e-8)
                        .optimize(
                                new MaxEval(500),
                                new UnivariateObjectiveFunction(function::applyAsDouble),
                                values[i] > 0 ? GoalType.MINIMIZE : GoalType.MAXIMIZE,
                                new SearchInterval(xs[i - 1], xs[i + 1], xs[i]));
                samples.put(extreme.getPoint(), extreme.getValue());
            }
        }
        samples.values().removeIf(value -> Math.abs(value) < flat);
        return samples;
    }

    private static boolean isDeepDip(double before, double value, double after, double flat) {
        double shallower = Math.min(before / value, after / value);
        double steeper = Math.max(before / value, after / value);
        return Math.abs(value) >= flat && shallower >= 1 && steeper > 1.5;
    }
}
