package org.mimax.cli.commands;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import org.mimax.api.LearningCurve;
import org.mimax.cli.options.Alphas;
import org.mimax.cli.options.CurveOptions;
import org.mimax.cli.options.PlotOptions;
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
            "  mimax curve --networks perceptron,perceptron --scaling per-input --classes 10 --alpha 10,20,50"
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

    @Override
    public Integer call() throws IOException {
        boolean plotted = plot.check(List.of());
        if (branches && !plotted) {
            throw new IllegalArgumentException("--branches changes the figure alone, so it needs --plot");
        }
        LearningCurve curve = options.curve();
        if (plotted) {
            plot.save(() -> {
                CurvePlot linear =
                        Plots.curve(curve, Collections.min(alphas.values()), Collections.max(alphas.values()));
                CurvePlot figure = alphas.logarithmic() ? linear.logAlpha().logError() : linear;
                return branches ? figure.withBranches() : figure;
            });
        }
        Output.table(curve.at(alphas.toArray()));
        return 0;
    }
}
