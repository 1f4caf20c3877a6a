package org.mimax.numerics.functions;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/** The integral of a smooth positive function from one end of the line, which it leaves as an exponential. */
public final class RunningIntegral {
    private static final GaussLegendre RULE = new GaussLegendre(10);

    private RunningIntegral() {}

    /**
     * The integral from −∞ to x, for x between two logits.
     *
     * @param step from any x, a distance that passes over no narrow feature of the function
     */
    public static PositiveTable fromBelow(
            DoubleUnaryOperator function, DoubleUnaryOperator step, double from, double to) {
        return PositiveTable.of(running(function, edges(step, from, to).toArray()), from, to);
    }

    /** The integral from x to +∞. */
    public static PositiveTable fromAbove(
            DoubleUnaryOperator function, DoubleUnaryOperator step, double from, double to) {
        DoubleUnaryOperator mirrored = running(
                x -> function.applyAsDouble(-x),
                edges(step, from, to).map(x -> -x).sorted().toArray());
        return PositiveTable.of(x -> mirrored.applyAsDouble(-x), from, to);
    }

    private static DoubleStream edges(DoubleUnaryOperator step, double from, double to) {
        DoubleUnaryOperator next = x -> x + Math.min(step.applyAsDouble(x), Math.min(2, 0.25 + Math.abs(x) / 64));
        return DoubleStream.concat(DoubleStream.iterate(from, x -> x < to, next), DoubleStream.of(to));
    }

    private static DoubleUnaryOperator running(DoubleUnaryOperator function, double[] edges) {
        double from = edges[0];
        double[] sums = new double[edges.length];
        sums[0] = function.applyAsDouble(from)
                / Math.log(function.applyAsDouble(from + 1) / function.applyAsDouble(from));
        for (int i = 1; i < edges.length; i++) {
            sums[i] = sums[i - 1] + RULE.integral(function, edges[i - 1], edges[i]);
        }
        return x -> {
            int found = Arrays.binarySearch(edges, x);
            return found >= 0 ? sums[found] : sums[-found - 2] + RULE.integral(function, edges[-found - 2], x);
        };
    }
}
