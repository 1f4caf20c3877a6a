package org.mimax.plot;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.mimax.api.Estimator;
import org.mimax.api.LearningCurve;
import org.mimax.api.View;
import org.mimax.api.internal.Range;

/** Errors against α. Immutable: each call returns a copy. */
public final class CurvePlot extends LayeredPlot<CurvePlot> {
    private final boolean allBranches;

    CurvePlot(Frame frame, boolean allBranches, List<Styled> layers) {
        super(frame, layers);
        this.allBranches = allBranches;
    }

    @Override
    CurvePlot in(Frame other) {
        return new CurvePlot(other, allBranches, layers);
    }

    @Override
    CurvePlot with(List<Styled> others) {
        return new CurvePlot(frame, allBranches, others);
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
        return with(new CurveLayer(label, curve, view, estimator, false));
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
     * Adds measured points, with a marker of their own and in the colour of their line.
     *
     * @param label for the legend
     * @param alphas where they were measured
     * @param errors the mean errors
     * @param standardErrors the half lengths of the error bars
     * @return a copy with those points
     */
    public CurvePlot points(String label, double[] alphas, double[] errors, double[] standardErrors) {
        Arrays.stream(alphas).forEach(Range.ALPHA::check);
        Arrays.stream(errors).forEach(Range.of("error", 0, 1)::check);
        Arrays.stream(standardErrors).forEach(Range.of("standard error", 0, 1)::check);
        return with(DataLayer.of(label, alphas, errors, standardErrors, true));
    }

    /** {@return a copy that also shows each curve's metastable branches, dashed, and its unstable ones, dotted} */
    public CurvePlot withBranches() {
        return new CurvePlot(frame, true, layers);
    }

    /** {@return a copy with a logarithmic α axis, which must then start above 0} */
    public CurvePlot logAlpha() {
        return framed(copy -> copy.across = copy.across.asLogarithmic());
    }

    /** {@return a copy with a logarithmic error axis, which leaves errors of 0 out} */
    public CurvePlot logError() {
        return framed(copy -> copy.upwards = copy.upwards.asLogarithmic());
    }

    /**
     * Names the α axis. By default it says what α means, if all the curves agree on that.
     *
     * @param label plain text
     * @return a copy with that label
     */
    public CurvePlot alphaLabel(String label) {
        return xLabel(label);
    }

    @Override
    public CurvePlot title(String title) {
        return super.title(title);
    }

    @Override
    public Path save(Path file) {
        return super.save(file);
    }

    @Override
    Drawing drawing(Frame given) {
        List<String> meanings = layers.stream()
                .flatMap(styled -> styled.layer().alphaMeaning().stream())
                .distinct()
                .toList();
        Frame complete = given.copy();
        if (given.across.label().isEmpty()) {
            complete.across = given.across.labelled(meanings.size() == 1 ? Frame.alphaLabel(meanings.get(0)) : "α");
        }
        if (!given.upwards.logarithmic() && Double.isNaN(given.upwards.from())) {
            complete.upwards = given.upwards.between(0, Double.NaN);
        }
        if (!allBranches) {
            return super.drawing(complete);
        }
        return new CurvePlot(
                        frame,
                        false,
                        layers.stream()
                                .map(styled -> styled.layer() instanceof CurveLayer curve
                                        ? new Styled(curve.withBranches(), styled.colour(), styled.line())
                                        : styled)
                                .toList())
                .drawing(complete);
    }

    @Override
    public String toString() {
        return "plot of " + layers.size() + " errors for alpha from " + frame.across.from() + " to " + frame.across.to()
                + "; save(\"name.png\"), or .pdf or .svg, draws it";
    }
}
