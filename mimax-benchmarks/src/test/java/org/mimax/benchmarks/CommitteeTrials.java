package org.mimax.benchmarks;

import static org.mimax.theory.Mimax.exactCommittee;
import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perInput;

import java.util.List;
import java.util.Locale;
import org.mimax.api.Architecture;
import org.mimax.api.View;
import org.mimax.simulation.Experiment;
import org.mimax.simulation.Learner;
import org.mimax.simulation.Learners;
import org.mimax.simulation.Measurement;
import org.mimax.simulation.Teachers;

/** Prints the manual's table of message passing for committees, and the times that need a JVM of their own. */
public final class CommitteeTrials {
    private CommitteeTrials() {}

    public static void main(String[] args) throws Exception {
        if (args.length == 1 && args[0].matches("\\d+")) {
            Architecture network = exactCommittee(Integer.parseInt(args[0]));
            for (double noise : new double[] {0, 0.1}) {
                long start = System.nanoTime();
                networks(network, network).scaling(perInput(1)).noise(noise).curve();
                System.out.printf(Locale.ROOT, " %.2f s", (System.nanoTime() - start) / 1e9);
            }
            return;
        }
        for (String units : List.of("3", "3", "3", "15", "15", "15", "31")) {
            System.out.println("K = " + units + ", the first curve in a new JVM and the next:"
                    + PerformanceReport.java(CommitteeTrials.class.getName(), units));
        }
        row(3, 200, 15, false);
        row(3, 100, 30, true);
        row(3, 100, 40, false);
        row(3, 400, 40, false);
        row(3, 100, 70, false);
        row(5, 50, 60, true);
        row(5, 50, 100, false);
        row(5, 40, 250, false);
        row(7, 35, 600, false);
    }

    private static void row(int units, int inputs, double alpha, boolean informed) {
        Learner learner = informed ? Learners.amp(units).fromTeacher() : Learners.amp(units);
        Teachers teachers = Teachers.of(exactCommittee(units), exactCommittee(units), inputs, inputs);
        Measurement row =
                Experiment.of(learner, teachers).trials(10).seed(1).run(alpha).get(0);
        System.out.printf(
                Locale.ROOT,
                "%s, N = %d: %s; median %.4f, %.1f specialised%n",
                learner.description(),
                inputs,
                row,
                row.error(View.FIRST).median(),
                row.successRate(View.FIRST, 0.1));
    }
}
