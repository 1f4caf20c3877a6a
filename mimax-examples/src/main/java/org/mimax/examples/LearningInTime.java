package org.mimax.examples;

import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perInput;
import static org.mimax.theory.Mimax.perceptron;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.mimax.api.Estimator;
import org.mimax.api.LearningCurve;
import org.mimax.api.View;
import org.mimax.plot.Figure;
import org.mimax.plot.Legend;
import org.mimax.plot.LineStyle;
import org.mimax.plot.Plots;
import org.mimax.plot.XyPlot;
import org.mimax.simulation.Course;
import org.mimax.simulation.Experiment;
import org.mimax.simulation.Learner;
import org.mimax.simulation.Learners;
import org.mimax.simulation.Measurement;
import org.mimax.simulation.Teachers;
import org.mimax.theory.Setting;

/** How long does one pass take, and how many steps does message passing? Draws both beside their theory. */
public final class LearningInTime {
    private static final Setting PLAIN = networks(perceptron(), perceptron()).scaling(perInput(1));

    /** The Bayes error at which a learner counts as having started. */
    private static final double STARTED = 0.25;

    private LearningInTime() {}

    /**
     * Runs the example, which takes about five minutes.
     *
     * @param args the figure's file; by default {@code in-time.png}
     */
    public static void main(String... args) {
        Figure figure = Plots.panels(2, onePass(), randomStarts(), courses(), steps());
        System.out.println(figure.size(200, 150).save(args.length == 0 ? "in-time.png" : args[0]));
    }

    private static Figure onePass() {
        Teachers teachers = Teachers.perceptrons(1000, 1000);
        Learner learner = Learners.online().fromOverlap(0.05);
        List<Measurement> rows =
                Experiment.of(learner, teachers).trials(10).seed(1).run(5, 10, 15, 20, 30);
        return Plots.curves(0, 32)
                .add("one pass", learner.theory(teachers, View.FIRST))
                .points(
                        "online, N = 1000",
                        rows.stream().mapToDouble(Measurement::alpha).toArray(),
                        rows.stream()
                                .mapToDouble(row -> row.error(View.FIRST).mean())
                                .toArray(),
                        rows.stream()
                                .mapToDouble(row ->
                                        row.error(View.FIRST).standardError().orElse(0))
                                .toArray())
                .add("all pairs at once", teachers.curve(), View.FIRST, Estimator.BAYES)
                .lineStyle(LineStyle.DASHED)
                .yLabel("Bayes error")
                .legend(Legend.TOP_RIGHT)
                .title("one pass from q = 0.05");
    }

    private static double needed(double inputs, double error) {
        return PLAIN.onePass(1 / inputs).alphaFor(View.FIRST, error, Estimator.BAYES);
    }

    /** The trials stop near that error, and the theory's curve covers the short way from their median to it. */
    private static Figure randomStarts() {
        double[] sizes = {100, 300, 1000, 3000, 10_000};
        int[] trials = {201, 101, 41, 21, 11};
        double[] measured = new double[sizes.length];
        for (int k = 0; k < sizes.length; k++) {
            double typical = needed(sizes[k], STARTED);
            Measurement row = Experiment.of(Learners.online(), Teachers.perceptrons((int) sizes[k], (int) sizes[k]))
                    .trials(trials[k])
                    .seed(1)
                    .run(typical + 2)
                    .get(0);
            measured[k] = row.alpha()
                    + typical
                    - needed(sizes[k], row.error(View.FIRST).median());
            System.out.printf(
                    Locale.ROOT,
                    "N = %.0f: formula %.1f, curve from 1/N %.1f, median of %d trials %.1f%n",
                    sizes[k],
                    formula(sizes[k]),
                    typical,
                    trials[k],
                    measured[k]);
        }
        return Plots.xy("inputs N", "α = P/N")
                .logX()
                .xRange(70, 14_000)
                .yRange(0, 30)
                .line("curve from q = 1/N", inputs -> needed(inputs, STARTED))
                .points("online, median", sizes, measured)
                .line("(π²/4) ln N", LearningInTime::formula)
                .lineStyle(LineStyle.DASHED)
                .legend(Legend.BOTTOM_RIGHT)
                .title("from a random start to an error of ¼");
    }

    private static double formula(double inputs) {
        return Math.PI * Math.PI / 4 * Math.log(inputs);
    }

    private static Figure courses() {
        double[] steps = IntStream.rangeClosed(0, 40).asDoubleStream().toArray();
        XyPlot plot = Plots.xy("step", "Bayes error").yRange(0, 0.6);
        for (double alpha : new double[] {3, 4, 6}) {
            Course course = Course.of(Teachers.perceptrons(3000, 3000), alpha, 0.05, 40);
            plot = plot.line("α = " + (int) alpha, steps, course.theory(View.FIRST))
                    .points("α = " + (int) alpha, steps, course.errors(View.FIRST));
        }
        return plot.legend(Legend.TOP_RIGHT).title("message passing, N = 3000");
    }

    /** To within 1% of the overlap at which it ends. */
    private static Figure steps() {
        LearningCurve curve = PLAIN.curve();
        double onset = curve.transitions().get(0).alpha();
        double[] distances = IntStream.rangeClosed(0, 20)
                .mapToDouble(k -> Math.pow(10, k / 8.0 - 2))
                .toArray();
        double[] steps = Arrays.stream(distances)
                .map(distance -> {
                    double wanted =
                            0.99 * curve.at(onset * (1 + distance)).first().effectiveOverlap();
                    return PLAIN.course(onset * (1 + distance), 1e-3, 2000).stream()
                            .takeWhile(point -> point.first().effectiveOverlap() < wanted)
                            .count();
                })
                .toArray();
        return Plots.xy("α/onset − 1", "steps")
                .logX()
                .logY()
                .line("theory", distances, steps)
                .legend(Legend.TOP_RIGHT)
                .title("steps from q = 0.001 to its end");
    }
}
