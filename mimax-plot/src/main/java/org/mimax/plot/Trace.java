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

    /** Okabe and Ito's palette, which readers with any common colour blindness can tell apart. */
    private static final List<Color> PALETTE = Stream.of(
                    0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x000000)
            .map(Color::new)
            .toList();

    /** A place, with the half length of its error bar. */
    record Spot(double x, double y, double bar) {
        Spot(double x, double y) {
            this(x, y, 0);
        }
    }

    static Color colour(int index) {
        return PALETTE.get(index % PALETTE.size());
    }

    static Trace line(String label, Color colour, BasicStroke stroke, List<Spot> spots) {
        return new Trace(label, colour, stroke, SeriesMarkers.NONE, spots);
    }

    static Trace marks(String label, Color colour, Marker marker, List<Spot> spots) {
        return new Trace(label, colour, SeriesLines.NONE, marker, spots);
    }

    boolean isDashed() {
        return stroke.equals(DASHED) || stroke.equals(DOTTED);
    }

    /** A legend entry for this trace's style, with nothing to draw. */
    Trace asKey(String meaning) {
        return new Trace(meaning, NEUTRAL, stroke, marker, List.of());
    }

    private static BasicStroke dashes(float width, float on, float off) {
        return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {on, off}, 0);
    }
}
