package org.mimax.cli.commands;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.mimax.api.Phase;
import org.mimax.api.View;
import org.mimax.api.internal.Csv;
import org.mimax.cli.options.TaskOptions;
import org.mimax.cli.output.Output;
import org.mimax.cli.output.ProgressLine;
import org.mimax.plot.CurvePlot;
import org.mimax.plot.Figure;
import org.mimax.plot.Plots;
import org.mimax.simulation.Estimate;
import org.mimax.simulation.Experiment;
import org.mimax.simulation.Fit;
import org.mimax.simulation.Learner;
import org.mimax.simulation.Measurement;
import org.mimax.simulation.Teachers;
import org.mimax.simulation.Trial;

/** Writes each row of a simulation as soon as it is done, and its progress and troubles to standard error. */
final class SimulationReport implements Experiment.Listener {
    final ProgressLine progress = new ProgressLine();
    private final Teachers teachers;
    private boolean hasHeader;

    SimulationReport(Teachers teachers) {
        this.teachers = teachers;
    }

    static void noteAccuracy(Teachers teachers) {
        if (teachers.hasTheory()) {
            TaskOptions.noteAccuracy(teachers.curve());
        }
    }

    /** Stored trials are shown as they are, even those of a learner that has since been mended. */
    static void noteOldGain(List<Path> files) throws IOException {
        for (Path file : files.stream().filter(Files::isRegularFile).toList()) {
            try (BufferedReader lines = Files.newBufferedReader(file, StandardCharsets.ISO_8859_1)) {
                if (lines.lines().limit(2).collect(Collectors.joining()).matches(".*format [12],*# learner: imax.*")) {
                    Output.notice(
                            "warning: " + file
                                    + " has trials of imax from before 0.4.0, whose errors are too high at large alpha; run them again in a new file");
                }
            }
        }
    }

    /** A random start has the overlap 1/N by luck, of which the theory knows nothing. */
    static void warnOfLuck(double overlap, Teachers teachers) {
        if (overlap * Math.max(teachers.inputs(View.FIRST), teachers.inputs(View.SECOND)) < 10) {
            Output.notice(
                    "warning: the overlap at the start is under 10/N, so luck will count for more than the theory allows");
        }
    }

    @Override
    public void progress(int finished, int total) {
        progress.show(finished + " of " + total + " trials");
    }

    @Override
    public void measured(Measurement row) {
        progress.clear();
        boolean many = teachers.classCount() > 2;
        if (!hasHeader) {
            Output.line(
                    "alpha,error1,error1_se,error2,error2_se,theory1,theory2,unconverged%s",
                    many ? ",effective_classes" : "");
            hasHeader = true;
        }
        Output.line(
                "%s,%s,%s,%s,%s,%d%s",
                row.alpha(),
                cells(row.error(View.FIRST)),
                cells(row.error(View.SECOND)),
                Csv.cell(row.theory(View.FIRST)),
                Csv.cell(row.theory(View.SECOND)),
                row.unconverged(),
                many ? "," + row.of(Trial::effectiveClasses).mean() : "");
        for (Fit.Status status : Fit.Status.values()) {
            if (status != Fit.Status.CONVERGED && row.count(status) > 0) {
                Output.remark(
                        "", "alpha " + row.alpha() + ": " + status + " in " + row.count(status) + " of the trials");
            }
        }
    }

    private static String cells(Estimate estimate) {
        return estimate.mean() + "," + Csv.cell(estimate.standardError().orElse(Double.NaN));
    }

    /** Both views' errors, each beside its theory where there is one. */
    Figure figure(Learner learner, List<Measurement> rows, boolean logarithmic) {
        double[] alphas = rows.stream().mapToDouble(Measurement::alpha).toArray();
        double from = logarithmic ? Arrays.stream(alphas).min().orElseThrow() / 1.1 : 0;
        CurvePlot figure = Plots.curves(
                        from, 1.1 * Math.max(0.1, Arrays.stream(alphas).max().orElseThrow()))
                .alphaLabel("α = P/N₁");
        boolean alike =
                rows.stream().noneMatch(row -> Math.abs(row.theory(View.FIRST) - row.theory(View.SECOND)) > 1e-9)
                        && teachers.inputs(View.FIRST) == teachers.inputs(View.SECOND);
        boolean supervised =
                teachers.hasTheory() && teachers.curve().at(0).second().phase().equals(Phase.KNOWN);
        for (View view : supervised ? List.of(View.FIRST) : List.of(View.values())) {
            String error = view == View.FIRST ? "ε₁" : "ε₂";
            if (rows.stream().anyMatch(row -> !Double.isNaN(row.theory(view))) && (view == View.FIRST || !alike)) {
                figure = figure.add(alike ? "theory" : error + ", theory", learner.theory(teachers, view));
            }
            figure = figure.points(
                    error + ", measured",
                    alphas,
                    rows.stream().mapToDouble(row -> row.error(view).mean()).toArray(),
                    rows.stream()
                            .mapToDouble(row -> row.error(view).standardError().orElse(0))
                            .toArray());
        }
        return logarithmic ? figure.logAlpha().logError() : figure;
    }
}
