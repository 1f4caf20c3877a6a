package org.mimax.plot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.Optional;
import java.util.stream.IntStream;
import org.knowm.xchart.style.markers.Marker;

/** One thing in a plot. It is sampled only once the axes are final. */
interface Layer {
    /** The number of points that make a line look smooth. */
    int POINTS = 400;

    /** What a layer is drawn with. */
    record Pen(Color colour, BasicStroke stroke, Marker marker) {}

    String label();

    /** Adds its traces, and the legend's keys to the styles that it uses. */
    void draw(Pen pen, Drawing drawing);

    /** What α stands for, if this layer knows. */
    default Optional<String> alphaMeaning() {
        return Optional.empty();
    }

    default boolean isPoints() {
        return false;
    }

    /** Values between two that are evenly spaced on the page. */
    static double[] samples(Frame.Scale axis, double from, double to) {
        return IntStream.rangeClosed(0, POINTS)
                .mapToDouble(i ->
                        Math.max(from, Math.min(to, axis.between(from, to).at((double) i / POINTS))))
                .toArray();
    }
}
