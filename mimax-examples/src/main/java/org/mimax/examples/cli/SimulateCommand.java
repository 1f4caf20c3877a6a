package org.mimax.examples.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.mimax.api.CurvePoint;
import org.mimax.api.View;
import org.mimax.plot.CurvePlot;
import org.mimax.plot.Plots;
import org.mimax.simulation.Experiment;
import org.mimax.simulation.Learner;
import org.mimax.simulation.Learners;
import org.mimax.simulation.Measurement;
import org.mimax.simulation.Teachers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "simulate",
        description = {
            "Train finite networks, and print their errors beside the theory as CSV.",
            "Here alpha = P/N1. The columns theory1 and theory2 hold the Gibbs curve for gibbs, the Gibbs curve as a guide"
                    + " only for imax, the Bayes curve for amp, and its own closed form for cca. The column unconverged counts"
                    + " the trials that neither converged nor found that there is no signal; they count in the errors too."
        },
        footer = {
            "  mimax simulate --learner amp --inputs 500,500 --alpha 4,6,10 --trials 10 --seed 1",
            "  mimax simulate --learner imax --hidden-units 3 --inputs 50,50 --alpha 30,180 --plot imax.png"
        })
final class SimulateCommand implements Runnable {
    @Option(names = "--learner", required = true, paramLabel = "NAME", description = "gibbs, imax, amp or cca.")
    private String name = "";

    @Option(
            names = "--inputs",
            required = true,
            paramLabel = "N1,N2",
            description = "The number of inputs of each view.")
    private String inputs = "";

    @Option(
            names = "--alpha",
            required = true,
            paramLabel = "VALUES",
            description = Alphas.HELP + " Each is rounded to a whole number of pairs.")
    private String alpha = "";

    @Option(names = "--trials", paramLabel = "COUNT", description = "Data sets at each alpha. Default: 10.")
    private String trials = "10";

    @Option(names = "--seed", paramLabel = "SEED", description = "The same seed gives the same numbers. Default: 0.")
    private long seed;

    @Option(
            names = "--noise",
            paramLabel = "ETA",
            description = Names.NOISE_HELP + " It holds for the data, the learner and the theory.")
    private String noise = "0";

    @Option(
            names = "--hidden-units",
            paramLabel = "K",
            description = "Committees of K units (odd) in place of perceptrons; imax only.")
    private String hiddenUnits = "1";

    @Mixin
    private PlotOption plot = new PlotOption();

    @Override
    public void run() {
        Optional<Path> file = plot.file();
        String learnerName = Spelling.match("learner", name, List.of("gibbs", "imax", "amp", "cca"));
        int units = new Words("--hidden-units", hiddenUnits).wholeNumber();
        int[] sizes = new Words("--inputs", inputs).sizes();
        Teachers teachers = (units == 1
                        ? Teachers.perceptrons(sizes[0], sizes[1])
                        : Teachers.committees(units, sizes[0], sizes[1]))
                .noise(Names.noise(noise));
        Learner learner = switch (learnerName) {
            case "gibbs" -> Learners.gibbs();
            case "imax" -> units == 1 ? Learners.imax() : Learners.imax(units);
            case "amp" -> Learners.amp();
            default -> Learners.cca();
        };
        Alphas alphas = Alphas.parse(alpha);
        List<Measurement> rows = Experiment.of(learner, teachers)
                .trials(new Words("--trials", trials).wholeNumber())
                .seed(seed)
                .run(
                        new SimulationReport(),
                        alphas.on(teachers.curve()).stream()
                                .mapToDouble(CurvePoint::alpha)
                                .toArray());
        file.ifPresent(path -> figure(learner, teachers, rows, alphas, sizes[0] == sizes[1])
                .title(learnerName + ", N₁ = " + sizes[0] + ", N₂ = " + sizes[1])
                .save(path));
    }

    private static CurvePlot figure(
            Learner learner, Teachers teachers, List<Measurement> rows, Alphas alphas, boolean equalSizes) {
        double[] measured = rows.stream().mapToDouble(Measurement::alpha).toArray();
        double from = alphas.logarithmic() ? Arrays.stream(measured).min().orElseThrow() / 1.1 : 0;
        CurvePlot figure = Plots.curves(
                        from, 1.1 * Arrays.stream(measured).max().orElseThrow())
                .alphaLabel("α = P/N₁");
        for (View view : View.values()) {
            String error = view == View.FIRST ? "ε₁" : "ε₂";
            if (view == View.FIRST || !equalSizes) {
                figure = figure.add(equalSizes ? "theory" : error + ", theory", learner.theory(teachers, view));
            }
            figure = figure.points(
                    error + ", measured",
                    measured,
                    rows.stream().mapToDouble(row -> row.error(view).mean()).toArray(),
                    rows.stream()
                            .mapToDouble(row -> row.error(view).standardError().orElse(0))
                            .toArray());
        }
        return alphas.scale(figure);
    }
}
