package org.mimax.plot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.List;
import java.util.stream.Stream;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/**
 * One line or one set of marks.
 *
 * @param label for the legend; none if empty
 */
record Trace(String label, Color colour, BasicStroke stroke, Marker marker, List<Spot> spots) {
    static final BasicStroke SOLID = new BasicStroke(2.2f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    static final BasicStroke DASHED = dashes(1.6f, 7, 4);
    static final BasicStroke DOTTED = dashes(1.6f, 1.6f, 3);
    static final BasicStroke THIN = new BasicStroke(0.7f);

    /** For legend entries that explain a style shared by all curves. */
    static final Color NEUTRAL = new Color(0x555555);

    /**
     * Hues that colour-blind readers can tell apart, at lightnesses that stay apart in grey print. The first three are
     * Paul Tol's high-contrast scheme.
     */
    static final List<Color> PALETTE = Stream.of(0x004488, 0xBB5566, 0xDDAA33, 0x000000, 0x3BA08F, 0x6F4C9B, 0x99D5F5)
            .map(Color::new)
            .toList();

    /** One fewer than there are colours, so that the two repeat together only after 42. */
    private static final List<Marker> MARKERS = List.of(
            SeriesMarkers.CIRCLE,
            SeriesMarkers.SQUARE,
            SeriesMarkers.TRIANGLE_UP,
            SeriesMarkers.CROSS,
            SeriesMarkers.PLUS,
            SeriesMarkers.TRAPEZOID);

    /** A place, with the half length of its error bar. */
    record Spot(double x, double y, double bar) {
        Spot(double x, double y) {
            this(x, y, 0);
        }
    }

    static Color colour(int index) {
        return PALETTE.get(index % PALETTE.size());
    }

    static Marker marker(int index) {
        return MARKERS.get(index % MARKERS.size());
    }

    static BasicStroke stroke(LineStyle style) {
        return switch (style) {
            case SOLID -> SOLID;
            case DASHED -> dashes(2.2f, 9, 4);
            case DOTTED -> dashes(2.2f, 2.2f, 3);
            case DASH_DOTTED -> dashes(2.2f, 9, 3, 2.2f, 3);
        };
    }

    static Trace line(String label, Color colour, BasicStroke stroke, List<Spot> spots) {
        return new Trace(label, colour, stroke, SeriesMarkers.NONE, spots);
    }

    static Trace marks(String label, Color colour, Marker marker, List<Spot> spots) {
        return new Trace(label, colour, SeriesLines.NONE, marker, spots);
    }

    boolean isLine() {
        return !stroke.equals(SeriesLines.NONE);
    }

    boolean isDashed() {
        return isLine() && stroke.getDashArray() != null;
    }

    /** A legend entry for this trace's style, with nothing to draw. */
    Trace asKey(String meaning) {
        return new Trace(meaning, NEUTRAL, stroke, marker, List.of());
    }

    private static BasicStroke dashes(float width, float... pattern) {
        return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, pattern, 0);
    }
}
