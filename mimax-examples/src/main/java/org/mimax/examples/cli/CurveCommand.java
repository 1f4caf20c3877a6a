package org.mimax.examples.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.mimax.api.CurvePoint;
import org.mimax.api.LearningCurve;
import org.mimax.api.Sweep;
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
            "  mimax curve --networks committee:5,known --scaling per-weight --alpha log:1:1e4:200 --noise 0.1"
        })
final class CurveCommand implements Callable<Integer> {
    @Mixin
    private CurveOptions options = new CurveOptions();

    @Option(names = "--alpha", required = true, paramLabel = "VALUES", description = Alphas.HELP)
    private String alpha = "";

    @Mixin
    private PlotOption plot = new PlotOption();

    @Option(names = "--branches", description = "Show the metastable and unstable branches in the figure.")
    private boolean branches;

    @Override
    public Integer call() throws IOException {
        Optional<Path> file = plot.file();
        if (branches && file.isEmpty()) {
            throw new IllegalArgumentException("--branches changes the figure alone, so it needs --plot");
        }
        Alphas alphas = Alphas.parse(alpha);
        LearningCurve curve = options.curve();
        Sweep sweep = alphas.on(curve);
        if (file.isPresent()) {
            DoubleSummaryStatistics range =
                    sweep.stream().mapToDouble(CurvePoint::alpha).summaryStatistics();
            CurvePlot figure = alphas.scale(Plots.curve(curve, range.getMin(), range.getMax()));
            (branches ? figure.withBranches() : figure).save(file.get());
        }
        Output.table(sweep);
        return 0;
    }
}
