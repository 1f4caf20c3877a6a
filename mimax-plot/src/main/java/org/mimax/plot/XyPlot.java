package org.mimax.plot;

import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/** Any quantity against any other. Immutable: each call returns a copy. */
public final class XyPlot extends LayeredPlot<XyPlot> {
    XyPlot(Frame frame, List<Styled> layers) {
        super(frame, layers);
    }

    @Override
    XyPlot in(Frame other) {
        return new XyPlot(other, layers);
    }

    @Override
    XyPlot with(List<Styled> others) {
        return new XyPlot(frame, others);
    }

    /**
     * Adds a line through given places, in their order.
     *
     * @param label for the legend
     * @param xs the places across
     * @param ys the places upwards; the line breaks at NaN
     * @return a copy with that line
     */
    public XyPlot line(String label, double[] xs, double[] ys) {
        return with(DataLayer.of(label, xs, ys, new double[xs.length], false));
    }

    /**
     * Adds a formula, over the whole {@link #xRange}.
     *
     * @param label for the legend
     * @param function y as a function of x; the line breaks where it is not finite
     * @return a copy with that line
     */
    public XyPlot line(String label, DoubleUnaryOperator function) {
        return with(new FunctionLayer(label, function));
    }

    /**
     * Adds points.
     *
     * @param label for the legend
     * @param xs their places across
     * @param ys their places upwards
     * @return a copy with those points
     */
    public XyPlot points(String label, double[] xs, double[] ys) {
        return points(label, xs, ys, new double[xs.length]);
    }

    /**
     * Adds points with error bars.
     *
     * @param label for the legend
     * @param xs their places across
     * @param ys their places upwards
     * @param bars the half lengths of the bars
     * @return a copy with those points
     */
    public XyPlot points(String label, double[] xs, double[] ys, double[] bars) {
        return with(DataLayer.of(label, xs, ys, bars, true));
    }

    /**
     * Writes a short text on the data, such as the name of a cloud of points.
     *
     * @param text what it says
     * @param x its middle across
     * @param y its middle upwards
     * @return a copy with that text
     */
    public XyPlot note(String text, double x, double y) {
        return with(new Note(text, new Trace.Spot(x, y))).colour("#000000");
    }

    private record Note(String label, Trace.Spot spot) implements Layer {
        @Override
        public void draw(Pen pen, Drawing drawing) {
            drawing.notes.add(Map.entry(label, spot));
        }
    }

    /** {@return a copy with a logarithmic horizontal axis, which leaves out what is not above 0} */
    public XyPlot logX() {
        return framed(copy -> copy.across = copy.across.asLogarithmic());
    }

    /** {@return a copy with a logarithmic vertical axis, which leaves out what is not above 0} */
    public XyPlot logY() {
        return framed(copy -> copy.upwards = copy.upwards.asLogarithmic());
    }

    /** {@return a copy whose horizontal axis counts something, and so is numbered only at whole numbers} */
    public XyPlot wholeX() {
        return framed(copy -> copy.countsAcross = true);
    }

    @Override
    public String toString() {
        return "plot of " + layers.size() + " series; save(\"name.png\"), or .pdf or .svg, draws it";
    }
}
