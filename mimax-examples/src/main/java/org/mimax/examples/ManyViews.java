package org.mimax.examples;

import static org.mimax.theory.Mimax.binaryPerceptron;
import static org.mimax.theory.Mimax.committee;
import static org.mimax.theory.Mimax.exactCommittee;
import static org.mimax.theory.Mimax.known;
import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perWeight;
import static org.mimax.theory.Mimax.perceptron;

import java.util.Arrays;
import java.util.List;
import org.mimax.api.Architecture;
import org.mimax.api.Estimator;
import org.mimax.api.Transition;
import org.mimax.api.View;
import org.mimax.plot.CurvePlot;
import org.mimax.plot.Figure;
import org.mimax.plot.Legend;
import org.mimax.plot.LineStyle;
import org.mimax.plot.Plots;
import org.mimax.simulation.Experiment;
import org.mimax.simulation.Learners;
import org.mimax.simulation.Measurement;
import org.mimax.simulation.Teachers;
import org.mimax.theory.Setting;

/** What is a third view worth? Draws curves with message passing on them, and the thresholds against the number of views. */
public final class ManyViews {
    private ManyViews() {}

    /**
     * Runs the example, which takes about a minute.
     *
     * @param args the figure's file; by default {@code many-views.png}
     */
    public static void main(String... args) {
        for (Architecture network : List.of(perceptron(), binaryPerceptron(), committee(), exactCommittee(3))) {
            for (int views : new int[] {2, 3, 4, 6, 10, 100}) {
                System.out.println(network.name() + ", " + views + " views: "
                        + thresholds(twins(network).copies(1, views - 1)));
            }
            System.out.println(network.name() + ", true labels: "
                    + thresholds(networks(network, known()).scaling(perWeight(1))));
        }
        Figure figure =
                Plots.panels(2, curves(), phases(binaryPerceptron()), phases(committee()), phases(exactCommittee(3)));
        System.out.println(figure.size(200, 150).save(args.length == 0 ? "many-views.png" : args[0]));
    }

    private static Setting twins(Architecture network) {
        return networks(network, network).scaling(perWeight(1));
    }

    private static String thresholds(Setting setting) {
        return setting.regions() + ", best "
                + setting.curve().transitions().stream().map(Transition::alpha).toList();
    }

    private static Figure phases(Architecture network) {
        return Plots.phases(twins(network).phaseDiagramOverViews(2, 10)).title(network.name());
    }

    private static Figure curves() {
        CurvePlot plot = Plots.curves(0, 6.2);
        for (int views : new int[] {2, 3, 6}) {
            Teachers teachers = Teachers.perceptrons(500, 500).copies(1, views - 1);
            List<Measurement> rows = Experiment.of(Learners.amp(), teachers)
                    .trials(8)
                    .seed(1)
                    .run(Arrays.stream(new double[] {1, 2, 3, 4, 6})
                            .filter(alpha -> alpha * (views - 1) > 3)
                            .toArray());
            rows.forEach(row -> System.out.println(views + " views, " + row));
            plot = plot.add(views + " views", teachers.curve(), View.FIRST, Estimator.BAYES)
                    .points(
                            views + " views",
                            rows.stream().mapToDouble(Measurement::alpha).toArray(),
                            rows.stream()
                                    .mapToDouble(row -> row.error(View.FIRST).mean())
                                    .toArray(),
                            rows.stream()
                                    .mapToDouble(row -> row.error(View.FIRST)
                                            .standardError()
                                            .orElse(0))
                                    .toArray());
        }
        return plot.add(
                        "true labels",
                        networks(perceptron(), known()).scaling(perWeight(1)).curve(),
                        View.FIRST,
                        Estimator.BAYES)
                .lineStyle(LineStyle.DASHED)
                .alphaLabel("α = P/N")
                .yLabel("Bayes error")
                .legend(Legend.TOP_RIGHT)
                .title("perceptrons, and amp with N = 500");
    }
}
