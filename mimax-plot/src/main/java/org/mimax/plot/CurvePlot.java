package org.mimax.plot;

import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.Estimator;
import org.mimax.api.LearningCurve;
import org.mimax.api.Range;
import org.mimax.api.View;

/** Errors against α. Immutable: each call returns a copy. */
public final class CurvePlot implements Figure {
    private final Axes axes;
    private final boolean allBranches;
    private final List<Layer> layers;

    CurvePlot(Axes axes, boolean allBranches, List<Layer> layers) {
        this.axes = axes;
        this.allBranches = allBranches;
        this.layers = layers;
    }

    /**
     * Adds a Gibbs error.
     *
     * @param label for the legend
     * @param curve the curve
     * @param view which network
     * @return a copy with that line
     */
    public CurvePlot add(String label, LearningCurve curve, View view) {
        return add(label, curve, view, Estimator.GIBBS);
    }

    /**
     * Adds either error.
     *
     * @param label for the legend
     * @param curve the curve
     * @param view which network
     * @param estimator whose error
     * @return a copy with that line
     */
    public CurvePlot add(String label, LearningCurve curve, View view, Estimator estimator) {
        return with(new CurveLayer(label, curve, view, estimator));
    }

    /**
     * Adds a formula, such as an asymptote.
     *
     * @param label for the legend
     * @param error the error as a function of α; the line is left out where it is not finite
     * @return a copy with that line
     */
    public CurvePlot add(String label, DoubleUnaryOperator error) {
        return with(new FunctionLayer(label, error));
    }

    /**
     * Adds measured points, in the colour of the line added last.
     *
     * @param label for the legend
     * @param alphas where they were measured
     * @param errors the mean errors
     * @param standardErrors the half lengths of the error bars
     * @return a copy with those points
     */
    public CurvePlot points(String label, double[] alphas, double[] errors, double[] standardErrors) {
        if (alphas.length != errors.length || alphas.length != standardErrors.length) {
            throw new IllegalArgumentException("alphas, errors and standardErrors must be equally long, but had "
                    + alphas.length + ", " + errors.length + " and " + standardErrors.length + " values");
        }
        Range error = Range.of("error", 0, 1);
        List<Trace.Spot> spots = IntStream.range(0, alphas.length)
                .mapToObj(i -> new Trace.Spot(
                        Range.ALPHA.check(alphas[i]),
                        error.check(errors[i]),
                        error.named("standard error").check(standardErrors[i])))
                .toList();
        int earlier = (int) layers.stream().filter(Layer::belongsToPrevious).count();
        return with(new PointsLayer(label, spots, earlier));
    }

    private CurvePlot with(Layer layer) {
        return new CurvePlot(
                axes,
                allBranches,
                Stream.concat(layers.stream(), Stream.of(layer)).toList());
    }

    /** {@return a copy that also shows each curve's metastable branches, dashed, and its unstable ones, dotted} */
    public CurvePlot withBranches() {
        return new CurvePlot(axes, true, layers);
    }

    /** {@return a copy with a logarithmic α axis, which must then start above 0} */
    public CurvePlot logAlpha() {
        if (axes.from() == 0) {
            throw new IllegalArgumentException("a logarithmic alpha axis must start above 0, but started at 0");
        }
        return new CurvePlot(axes.withLogs(true, axes.logY()), allBranches, layers);
    }

    /** {@return a copy with a logarithmic error axis, which leaves errors of 0 out} */
    public CurvePlot logError() {
        return new CurvePlot(axes.withLogs(axes.logX(), true), allBranches, layers);
    }

    /**
     * Names the α axis. By default it says what α means, if all the curves agree on that.
     *
     * @param label plain text
     * @return a copy with that label
     */
    public CurvePlot alphaLabel(String label) {
        return new CurvePlot(axes.withXLabel(label), allBranches, layers);
    }

    @Override
    public CurvePlot title(String title) {
        return new CurvePlot(axes.withTitle(title), allBranches, layers);
    }

    @Override
    public Path save(Path file) {
        return Format.save(file, () -> drawing().chart());
    }

    Drawing drawing() {
        List<String> meanings = layers.stream()
                .flatMap(layer -> layer.alphaMeaning().stream())
                .distinct()
                .toList();
        String usual = meanings.size() == 1 ? Axes.alphaLabel(meanings.get(0)) : "α";
        Drawing drawing = new Drawing(axes.xLabel().isEmpty() ? axes.withXLabel(usual) : axes);
        int colour = -1;
        for (Layer layer : layers) {
            colour = layer.belongsToPrevious() ? Math.max(0, colour) : colour + 1;
            layer.draw(axes, Trace.colour(colour), allBranches, drawing);
        }
        return drawing;
    }

    @Override
    public String toString() {
        return "plot of " + layers.size() + " errors for alpha from " + axes.from() + " to " + axes.to()
                + "; save(\"name.png\") or save(\"name.pdf\") draws it";
    }
}
