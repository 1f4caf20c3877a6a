package org.mimax.examples.cli;

import java.util.OptionalDouble;
import org.mimax.api.View;
import org.mimax.simulation.Estimate;
import org.mimax.simulation.Experiment;
import org.mimax.simulation.Fit;
import org.mimax.simulation.Measurement;

/** Writes each row of a simulation as soon as it is done, and its progress and troubles to standard error. */
final class SimulationReport implements Experiment.Listener {
    /** The launcher says whether standard error is a terminal; Java can only tell for standard input and output. */
    private static final boolean TERMINAL = Boolean.getBoolean("mimax.terminal");

    /** In a log, progress is a plain line this often. */
    private static final long NANOS_BETWEEN_LINES = 10_000_000_000L;

    private long lastLine = System.nanoTime();
    private boolean hasHeader;

    @Override
    public void progress(int finished, int total) {
        String progress = finished + " of " + total + " trials";
        if (TERMINAL) {
            System.err.print("\r" + progress);
        } else if (System.nanoTime() - lastLine > NANOS_BETWEEN_LINES) {
            System.err.println(progress);
            lastLine = System.nanoTime();
        }
    }

    @Override
    public void measured(Measurement row) {
        if (TERMINAL) {
            System.err.print("\r" + " ".repeat(30) + "\r");
        }
        if (!hasHeader) {
            Output.line("alpha,error1,error1_se,error2,error2_se,theory1,theory2,unconverged");
            hasHeader = true;
        }
        Output.line(
                "%s,%s,%s,%s,%s,%d",
                row.alpha(),
                cells(row.error(View.FIRST)),
                cells(row.error(View.SECOND)),
                row.theory(View.FIRST),
                row.theory(View.SECOND),
                row.unconverged());
        for (Fit.Status status : Fit.Status.values()) {
            if (status != Fit.Status.CONVERGED && row.count(status) > 0) {
                System.err.println(
                        "alpha " + row.alpha() + ": " + status + " in " + row.count(status) + " of the trials");
            }
        }
    }

    private static String cells(Estimate estimate) {
        OptionalDouble error = estimate.standardError();
        return estimate.mean() + "," + (error.isPresent() ? error.getAsDouble() : "");
    }
}
