package org.mimax.examples;

import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perInput;
import static org.mimax.theory.Mimax.sparsePerceptron;

import java.util.List;
import org.mimax.api.Architecture;
import org.mimax.api.Estimator;
import org.mimax.api.PhaseDiagram;
import org.mimax.api.View;
import org.mimax.plot.Figure;
import org.mimax.plot.Legend;
import org.mimax.plot.LineStyle;
import org.mimax.plot.Plots;
import org.mimax.simulation.Experiment;
import org.mimax.simulation.Learners;
import org.mimax.simulation.Teachers;
import org.mimax.simulation.Trial;
import org.mimax.theory.Mimax;
import org.mimax.theory.Setting;

/** Where can sparse weights be learnt, but not by message passing? Draws that hard phase, measures it, and closes it with labels. */
public final class HardPhase {
    private static final Architecture SPARSE = sparsePerceptron(0.05);

    private HardPhase() {}

    /**
     * Runs the example, which takes about a minute.
     *
     * @param args the figure's file; by default {@code hard-phase.png}
     */
    public static void main(String... args) {
        PhaseDiagram overSparsity =
                Mimax.phaseDiagram("sparsity", 0.005, 0.5, 100, share -> twins(sparsePerceptron(share)));
        PhaseDiagram overLabels = Mimax.phaseDiagram("labels per input", 0, 0.06, 61, twins(SPARSE)::labels);
        Figure figure = Plots.panels(
                2,
                Plots.phases(overSparsity)
                        .yRange(0, 4.8)
                        .legend(Legend.TOP_RIGHT)
                        .title("no labels"),
                Plots.phases(overLabels).legend(Legend.TOP_RIGHT).title("sparsity 0.05"),
                measured(0.01),
                measured(0.05));
        System.out.println(figure.size(200, 150).save(args.length == 0 ? "hard-phase.png" : args[0]));
    }

    private static Setting twins(Architecture network) {
        return networks(network, network).scaling(perInput(1));
    }

    /** Near a jump some trials succeed and others fail, so each is a point of its own. */
    private static Figure measured(double labels) {
        Teachers teachers = Teachers.of(SPARSE, SPARSE, 2000, 2000).labels(labels);
        List<Trial> trials =
                Experiment.of(Learners.amp(), teachers)
                        .trials(6)
                        .seed(1)
                        .run(0.3, 0.6, 0.9, 1.2, 1.5, 1.8, 2.1)
                        .stream()
                        .flatMap(row -> row.trials().stream())
                        .toList();
        return Plots.curves(0, 2.3)
                .add("best possible", teachers.curve(), View.FIRST, Estimator.BAYES)
                .add("uninformed start", teachers.curve().fromUninformedStart(), View.FIRST, Estimator.BAYES)
                .lineStyle(LineStyle.DASHED)
                .points(
                        "amp, N = 2000",
                        trials.stream().mapToDouble(Trial::alpha).toArray(),
                        trials.stream()
                                .mapToDouble(trial -> trial.error(View.FIRST))
                                .toArray(),
                        new double[trials.size()])
                .yRange(0, 0.72)
                .yLabel("Bayes error")
                .legend(Legend.TOP_RIGHT)
                .title("sparsity 0.05, " + labels + " labels per input");
    }
}
