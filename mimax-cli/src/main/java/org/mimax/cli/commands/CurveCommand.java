package org.mimax.cli.commands;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mimax.api.LearningCurve;
import org.mimax.api.OnePassCurve;
import org.mimax.cli.options.Alphas;
import org.mimax.cli.options.CurveOptions;
import org.mimax.cli.options.PlotOptions;
import org.mimax.cli.output.Output;
import org.mimax.plot.CurvePlot;
import org.mimax.plot.Plots;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "curve",
        description = "Print a learning curve as CSV.",
        footer = {
            "  mimax curve --networks perceptron,perceptron --scaling per-input:10 --alpha 0:5:501 --plot curve.png",
            "  mimax curve --networks sparse:0.1,sparse:0.1 --scaling per-input --labels 0.01 --alpha log:0.1:100:200",
            "  mimax curve --networks perceptron,perceptron --scaling per-input --classes 10 --alpha 10,20,50",
            "  mimax curve --networks perceptron,perceptron --scaling per-input --copies 1,4 --online 0.001 --alpha 0:10:101"
        })
public final class CurveCommand implements Callable<Integer> {
    @Mixin
    private CurveOptions options = new CurveOptions();

    @Option(names = "--alpha", required = true, paramLabel = "VALUES", description = Alphas.HELP)
    private Alphas alphas;

    @Mixin
    private PlotOptions plot = new PlotOptions();

    @Option(names = "--branches", description = "Show the metastable and unstable branches in the figure.")
    private boolean branches;

    @Option(
            names = "--online",
            paramLabel = "Q",
            description =
                    "The curve of a learner that sees each pair once, from the overlap Q. A random start has about 1/N. Its own error is the Bayes error; potential and log_z stay empty.")
    private @Nullable Double online;

    @Override
    public Integer call() throws IOException {
        boolean plotted = plot.check(List.of());
        if (branches && !plotted) {
            throw new IllegalArgumentException("--branches changes the figure alone, so it needs --plot");
        }
        if (branches && online != null) {
            throw new IllegalArgumentException("--branches needs a curve with maxima, and one pass has none");
        }
        double from = Collections.min(alphas.values());
        double to = Collections.max(alphas.values());
        if (online == null) {
            LearningCurve curve = options.curve();
            draw(plotted, () -> branches ? Plots.curve(curve, from, to).withBranches() : Plots.curve(curve, from, to));
            Output.table(curve.at(alphas.toArray()));
        } else {
            OnePassCurve curve = options.onePass(online);
            draw(plotted, () -> Plots.onePass(curve, from, to));
            Output.table(curve.atEach(alphas.toArray()));
        }
        return 0;
    }

    private void draw(boolean plotted, Supplier<CurvePlot> figure) throws IOException {
        if (plotted) {
            plot.save(() -> alphas.logarithmic() ? figure.get().logAlpha().logError() : figure.get());
        }
    }
}
