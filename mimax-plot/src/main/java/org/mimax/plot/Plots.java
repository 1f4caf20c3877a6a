package org.mimax.plot;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.mimax.api.LearningCurve;
import org.mimax.api.OnePassCurve;
import org.mimax.api.PhaseDiagram;
import org.mimax.api.View;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Range;

/**
 * The entry point for figures. They need no display, and their colours suit colour-blind readers and grey print.
 *
 * <p>They need a font. On a system without one, setting a figure's text or saving it throws an
 * {@link IllegalStateException}. A text that the fonts {@linkplain #canShow cannot show} gets an
 * {@link IllegalArgumentException}, as does a size that leaves no room for the text.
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
        boolean alike = curve
                .replicaSymmetric()
                .sample(from, to, curve.stableFrom() > 0 ? CurveLayer.UNSTABLE_POINTS : Layer.POINTS)
                .stream()
                .noneMatch(
                        point -> Math.abs(point.first().error() - point.second().error())
                                > 1e-9 * point.first().error());
        return alike
                ? empty.add("both networks", curve, View.FIRST)
                : empty.add("first network", curve, View.FIRST).add("second network", curve, View.SECOND);
    }

    /**
     * The errors of both networks that see each pair once, which are Bayes errors.
     *
     * @param curve the curve
     * @param from the least α
     * @param to the greatest α
     * @return the plot
     */
    public static CurvePlot onePass(OnePassCurve curve, double from, double to) {
        return curves(from, to)
                .alphaLabel(Frame.alphaLabel(curve.scaling().alphaMeaning()))
                .add("first network, one pass", alpha -> curve.at(alpha).first().bayesError())
                .add(
                        "second network, one pass",
                        alpha -> curve.at(alpha).second().bayesError());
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
        return new CurvePlot(new Frame(), false, List.of()).xRange(from, to).yLabel("error ε");
    }

    /**
     * A phase diagram: its regions, each with its name or a key, its boundaries with their spinodals dashed, and the points
     * where those meet.
     *
     * @param diagram the diagram, with at least one boundary
     * @return the plot
     */
    public static Figure phases(PhaseDiagram diagram) {
        return PhasePlot.of(diagram);
    }

    /**
     * Empty axes for any quantity against any other, such as the error against the sparsity.
     *
     * @param xLabel names the horizontal axis
     * @param yLabel names the vertical axis
     * @return the plot
     */
    public static XyPlot xy(String xLabel, String yLabel) {
        return new XyPlot(new Frame(), List.of()).xLabel(xLabel).yLabel(yLabel);
    }

    /**
     * A square table of shares as shaded cells, such as how two views' classes go together.
     *
     * @param names those of the classes, for both axes
     * @param shares for each class across, the share of each class upwards
     * @return the plot
     */
    public static Figure table(List<String> names, double[][] shares) {
        if (shares.length != names.size() || Arrays.stream(shares).anyMatch(row -> row.length != names.size())) {
            throw new IllegalArgumentException(
                    "the table must have a row and a column for each of its " + names.size() + " names");
        }
        return new TablePlot(
                new Frame(),
                List.copyOf(names),
                List.copyOf(names),
                Arrays.stream(shares).map(double[]::clone).toArray(double[][]::new),
                false);
    }

    /**
     * A heat map of values from −1, which is blue, to 1, which is red. The cells show their numbers if those fit.
     *
     * @param columns their names, from the left
     * @param rows their names, from the top
     * @param values for each row, its value in each column
     * @return the plot
     */
    public static Figure heatMap(List<String> columns, List<String> rows, double[][] values) {
        if (rows.isEmpty()
                || values.length != rows.size()
                || Arrays.stream(values).anyMatch(row -> row.length != columns.size())) {
            throw new IllegalArgumentException("the heat map must have " + rows.size() + " rows of " + columns.size()
                    + " values, and at least one");
        }
        int[] upwards =
                IntStream.range(0, rows.size()).map(k -> rows.size() - 1 - k).toArray();
        return new TablePlot(
                new Frame(),
                List.copyOf(columns),
                Arrays.stream(upwards).mapToObj(rows::get).toList(),
                Dense.transpose(Dense.pick(values, upwards)),
                true);
    }

    /**
     * Whether the installed fonts have every character of a text. A figure refuses any other text.
     *
     * @param text such as a name from a user's data
     * @return true if a figure can show it
     * @throws IllegalStateException if the system has no fonts
     */
    public static boolean canShow(String text) {
        return Fonts.canShow(text);
    }

    /**
     * Several figures in one, each 80 by 65 mm unless {@link Figure#size} sets the whole.
     *
     * @param columns how many stand side by side, from 1 to 12
     * @param figures the panels, row by row
     * @return the figure
     */
    public static Figure panels(int columns, Figure... figures) {
        int rows = Panels.rows(Range.of("the number of columns", 1, 12).check(columns), figures.length);
        return new Panels(
                        new Frame(),
                        columns,
                        Arrays.stream(figures).<Plot<?>>map(Plot::of).toList())
                .size(
                        80.0 * columns,
                        65.0 * Range.of("the number of rows of panels", 1, 15).check(rows));
    }
}
