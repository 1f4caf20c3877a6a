package org.mimax.numerics;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/**
 * An interval of one coordinate of the saddle-point equations. A coordinate is a logit: features lie near 0, and far
 * out everything is a power law. An <em>endless</em> side stands for infinity, so solutions that reach it go on as such.
 */
public record Span(double from, double to, boolean endlessBelow, boolean endlessAbove) {
    /** The coordinate held at −∞, where it stays while α is below the value that would balance it. */
    public static final Span BOTTOM = new Span(Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY, false, false);

    /** The coordinate held at +∞, where it stays while α is above the value that would balance it. */
    public static final Span TOP = new Span(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, false, false);

    /** A logarithmic slope smaller than this has no sign that rounding could not have given it. */
    public static final double FLAT = 1e-7;

    /** The distance over which a smooth function of a logit changes little. */
    static double stepAt(double x) {
        return 0.125 + Math.abs(x) / 16;
    }

    boolean isHeld() {
        return from == to;
    }

    /** Points in order from end to end, densest near 0, with {@code refinement} of them to a step of the solver. */
    public double[] grid(int refinement) {
        return grid(x -> stepAt(x) / refinement);
    }

    double[] grid(DoubleUnaryOperator step) {
        DoubleStream below = DoubleStream.iterate(from, x -> x < to, x -> x + step.applyAsDouble(x));
        return DoubleStream.concat(below, DoubleStream.of(to)).toArray();
    }

    /**
     * The parts in which a function is positive.
     *
     * @param function of order 1; where it is {@link #FLAT} it keeps the sign of its neighbourhood
     * @param longestStep at each place, how far to step without passing over a narrow feature
     * @return the parts, in order
     */
    public List<Span> wherePositive(DoubleUnaryOperator function, DoubleUnaryOperator longestStep) {
        double[] grid = grid(x -> Math.min(stepAt(x), longestStep.applyAsDouble(x)) / 2);
        return Signs.wherePositive(
                function, this, grid, Arrays.stream(grid).map(function).toArray(), FLAT);
    }

    Span part(double partFrom, double partTo) {
        return new Span(partFrom, partTo, endlessBelow && partFrom == from, endlessAbove && partTo == to);
    }
}
