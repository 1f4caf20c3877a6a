package org.mimax.plot;

import java.util.List;
import org.mimax.api.LearningCurve;
import org.mimax.api.PhaseDiagram;
import org.mimax.api.Range;
import org.mimax.api.View;

/**
 * The entry point for figures. They need no display, and their colours suit colour-blind readers.
 *
 * <pre>{@code Plots.curve(curve, 0, 5).save("curve.pdf");}</pre>
 */
public final class Plots {
    private Plots() {}

    /**
     * The Gibbs errors of both networks, with the transitions marked.
     *
     * @param curve the curve
     * @param from the least α
     * @param to the greatest α
     * @return the plot
     */
    public static CurvePlot curve(LearningCurve curve, double from, double to) {
        CurvePlot empty = curves(from, to);
        // One line would hide the other.
        boolean alike = curve.sample(from, to, Layer.POINTS).stream()
                .allMatch(
                        point -> Math.abs(point.first().error() - point.second().error())
                                <= 1e-9 * point.first().error());
        return alike
                ? empty.add("both networks", curve, View.FIRST)
                : empty.add("first network", curve, View.FIRST).add("second network", curve, View.SECOND);
    }

    /**
     * Empty axes to {@linkplain CurvePlot#add add} several curves to.
     *
     * @param from the least α
     * @param to the greatest α
     * @return the plot
     */
    public static CurvePlot curves(double from, double to) {
        if (Range.ALPHA.check(from) >= Range.ALPHA.check(to)) {
            throw new IllegalArgumentException("a plot needs a range of alpha, but it was " + from + " to " + to);
        }
        return new CurvePlot(new Axes("", "", "error ε", from, to, false, false), false, List.of());
    }

    /**
     * A phase diagram: its boundaries, their spinodals dashed, and its triple points.
     *
     * @param diagram the diagram, with at least one boundary
     * @return the plot
     */
    public static Figure phases(PhaseDiagram diagram) {
        return new PhasePlot(diagram, "");
    }
}
