package org.mimax.plot;

import java.util.List;
import java.util.stream.IntStream;
import org.mimax.api.internal.Range;

/** Given places, as points with their error bars or as a line through them. */
record DataLayer(String label, List<Trace.Spot> spots, boolean isPoints) implements Layer {
    static DataLayer of(String label, double[] xs, double[] ys, double[] bars, boolean isPoints) {
        if (xs.length != ys.length || xs.length != bars.length) {
            throw new IllegalArgumentException("the places, the values and any error bars of '" + label
                    + "' must be equally many, but were " + xs.length + ", " + ys.length + " and " + bars.length);
        }
        Range bar = Range.of("an error bar", 0, 1e300);
        return new DataLayer(
                label,
                IntStream.range(0, xs.length)
                        .mapToObj(i -> new Trace.Spot(xs[i], ys[i], bar.check(bars[i])))
                        .toList(),
                isPoints);
    }

    @Override
    public void draw(Pen pen, Drawing drawing) {
        Frame.Scale axis = drawing.frame.across;
        drawing.add(
                isPoints
                        ? Trace.marks(
                                label,
                                pen.colour(),
                                pen.marker(),
                                spots.stream()
                                        .filter(spot -> !(spot.x() < axis.from() || spot.x() > axis.to()))
                                        .toList())
                        : Trace.line(label, pen.colour(), pen.stroke(), spots));
    }
}
