package org.mimax.examples;

import java.util.List;
import org.mimax.api.Estimator;
import org.mimax.api.View;
import org.mimax.plot.CurvePlot;
import org.mimax.plot.Plots;
import org.mimax.simulation.Experiment;
import org.mimax.simulation.Learner;
import org.mimax.simulation.Learners;
import org.mimax.simulation.Measurement;
import org.mimax.simulation.Teachers;

/** How close do finite networks come to the theory? Runs all four learners, and draws them beside their curves. */
public final class TheoryBesideSimulation {
    private TheoryBesideSimulation() {}

    /**
     * Runs the example, which takes a few minutes.
     *
     * @param args the figure's file; by default {@code learners.png}
     */
    public static void main(String... args) {
        Teachers large = Teachers.perceptrons(200, 200);
        CurvePlot plot = Plots.curves(0, 21).add("Gibbs theory", large.curve(), View.FIRST);
        plot = measure(plot, "gibbs, N = 20", Learners.gibbs(), Teachers.perceptrons(20, 20));
        plot = measure(plot, "imax, N = 200", Learners.imax(), large);
        plot = plot.add("Bayes theory", large.curve(), View.FIRST, Estimator.BAYES);
        plot = measure(plot, "amp, N = 200", Learners.amp(), large);
        plot = plot.add("CCA theory", Learners.cca().theory(large, View.FIRST));
        plot = measure(plot, "cca, N = 200", Learners.cca(), large);
        System.out.println(plot.logError().save(args.length == 0 ? "learners.png" : args[0]));
    }

    private static CurvePlot measure(CurvePlot plot, String label, Learner learner, Teachers teachers) {
        List<Measurement> rows =
                Experiment.of(learner, teachers).trials(20).seed(1).run(2, 4, 6, 10, 20);
        rows.forEach(row -> System.out.println(
                label + ", " + row + row.logZ().map(z -> ", ln Z/N1 " + z).orElse("")));
        return plot.points(
                label,
                rows.stream().mapToDouble(Measurement::alpha).toArray(),
                rows.stream().mapToDouble(row -> row.error(View.FIRST).mean()).toArray(),
                rows.stream()
                        .mapToDouble(
                                row -> row.error(View.FIRST).standardError().orElseThrow())
                        .toArray());
    }
}
