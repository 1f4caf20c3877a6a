package org.mimax.plot;

import java.awt.Color;
import java.util.Optional;
import java.util.stream.IntStream;

/** One thing in a plot of learning curves. It is sampled only once the axes are final. */
interface Layer {
    /** The number of points that make a line look smooth. */
    int POINTS = 400;

    /** Adds its traces, and the legend's keys to the styles that it uses. */
    void draw(Axes axes, Color colour, boolean allBranches, Drawing drawing);

    /** What α stands for, if this layer knows. */
    default Optional<String> alphaMeaning() {
        return Optional.empty();
    }

    /** Whether it takes the colour of the line before it. */
    default boolean belongsToPrevious() {
        return false;
    }

    /** Values of α that are evenly spaced on the page. */
    static double[] alphas(Axes axes, double from, double to) {
        return IntStream.rangeClosed(0, POINTS)
                .mapToDouble(i -> (double) i / POINTS)
                .map(t -> axes.logX() ? Math.pow(from, 1 - t) * Math.pow(to, t) : from + (to - from) * t)
                .map(alpha -> Math.max(from, Math.min(to, alpha)))
                .toArray();
    }
}
