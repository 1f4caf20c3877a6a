package org.mimax.examples;

import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perInput;
import static org.mimax.theory.Mimax.perceptron;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.mimax.api.Estimator;
import org.mimax.api.View;
import org.mimax.plot.CurvePlot;
import org.mimax.plot.Figure;
import org.mimax.plot.Legend;
import org.mimax.plot.Plots;
import org.mimax.plot.XyPlot;
import org.mimax.simulation.Experiment;
import org.mimax.simulation.Learner;
import org.mimax.simulation.Learners;
import org.mimax.simulation.Measurement;
import org.mimax.simulation.Teachers;
import org.mimax.simulation.Trial;
import org.mimax.theory.Mimax;
import org.mimax.theory.Setting;

/** What changes with more than two classes? Draws the manual's answer to the paper's last question, and prints its table. */
public final class ManyClasses {
    private static final Setting TWINS = networks(perceptron(), perceptron()).scaling(perInput(1));

    /** The α at which the collapse is looked for, as multiples of the formula's. */
    private static final double[] FACTORS = {0.1, 0.2, 0.3, 0.4, 0.5, 0.65, 0.8, 1, 1.25, 1.6, 2, 3};

    /** The classes count as collapsed once agreement keeps this share fewer than the information, which controls for chance. */
    private static final double LOST = 0.1;

    private ManyClasses() {}

    /**
     * Runs the example, which takes a few minutes.
     *
     * @param args the directory to write into; by default the current one
     * @throws IOException if that cannot be made
     */
    public static void main(String... args) throws IOException {
        Path directory = Files.createDirectories(
                Path.of(args.length == 0 ? "." : args[0]).toAbsolutePath());
        CurvePlot curves =
                Plots.curves(0, 21).yLabel("Bayes error").yRange(0, 1).legend(Legend.RIGHT);
        for (int classes : new int[] {2, 4, 5, 10}) {
            Teachers teachers = Teachers.perceptrons(200, 200).classes(classes);
            List<Measurement> rows =
                    Experiment.of(Learners.amp(), teachers).trials(4).seed(1).run(4, 8, 11, 14, 20);
            curves = curves.add("m = " + classes, teachers.curve(), View.FIRST, Estimator.BAYES)
                    .points(
                            "amp, m = " + classes,
                            column(rows, Measurement::alpha),
                            column(rows, row -> row.error(View.FIRST).mean()),
                            column(
                                    rows,
                                    row -> row.error(View.FIRST).standardError().orElseThrow()));
        }
        Plots.panels(
                        2,
                        curves,
                        Plots.phases(Mimax.phaseDiagram("classes m", 2, 10, TWINS::classes))
                                .legend(Legend.TOP_LEFT))
                .size(210, 80)
                .save(directory.resolve("classes.png"));
        collapse().save(directory.resolve("collapse.png"));
    }

    private static Figure collapse() {
        XyPlot kept = Plots.xy("α over the formula's", "share of the classes kept")
                .logX()
                .yRange(0, 1.02)
                .legend(Legend.BOTTOM_LEFT);
        double[] counts = IntStream.rangeClosed(3, 10).asDoubleStream().toArray();
        double[] measured = new double[counts.length];
        System.out.println("m, formula, collapse under agreement, least share kept under information");
        for (int m = 3; m <= 10; m++) {
            double[] agreement = sharesKept(m, Learner.Objective.AGREEMENT);
            double[] information = sharesKept(m, Learner.Objective.INFORMATION);
            measured[m - 3] = formula(m)
                    * crossing(IntStream.range(0, FACTORS.length)
                            .mapToDouble(k -> agreement[k] / information[k])
                            .toArray());
            System.out.printf(
                    Locale.ROOT,
                    "%d, %.2f, %.2f, %.2f%n",
                    m,
                    formula(m),
                    measured[m - 3],
                    Arrays.stream(information).min().orElseThrow());
            if (m == 3 || m == 5 || m == 10) {
                kept = kept.line("m = " + m + ", agreement", FACTORS, agreement)
                        .points("m = " + m + ", information", FACTORS, information);
            }
        }
        XyPlot where = Plots.xy("classes m", "α = P/N")
                .yRange(0, 16)
                .legend(Legend.TOP_RIGHT)
                .line(
                        "equal shares unstable",
                        counts,
                        Arrays.stream(counts).map(m -> formula((int) m)).toArray())
                .points("agreement keeps a tenth fewer", counts, measured)
                .line(
                        "learning possible",
                        counts,
                        Arrays.stream(counts)
                                .map(m -> TWINS.classes((int) m)
                                        .curve()
                                        .transitions()
                                        .get(0)
                                        .alpha())
                                .toArray());
        return Plots.panels(2, kept, where).size(210, 80);
    }

    /** The effective number of classes over m, for free weights on 100 inputs. */
    private static double[] sharesKept(int m, Learner.Objective objective) {
        Learner learner = Learners.imax().maximising(objective).weights(Learner.Weights.FREE);
        List<Measurement> rows = Experiment.of(
                        learner, Teachers.perceptrons(100, 100).classes(m))
                .trials(8)
                .seed(1)
                .run(Arrays.stream(FACTORS).map(factor -> factor * formula(m)).toArray());
        return column(rows, row -> row.of(Trial::effectiveClasses).mean() / m);
    }

    private static double crossing(double[] kept) {
        return IntStream.range(1, kept.length)
                .filter(k -> kept[k - 1] >= 1 - LOST && kept[k] < 1 - LOST)
                .mapToDouble(k -> FACTORS[k - 1]
                        + (FACTORS[k] - FACTORS[k - 1]) * (kept[k - 1] - 1 + LOST) / (kept[k - 1] - kept[k]))
                .findFirst()
                .orElse(Double.NaN);
    }

    /** 1/a₂ = 2(m − 1)²(m − 2) / (m (ν − 1))², where ν is the mean square of the largest of m standard normals. */
    private static double formula(int m) {
        double step = 1e-3;
        double below = 0;
        double meanSquare = 0;
        for (int k = -9000; k <= 9000; k++) {
            double mass = step * Math.exp(-k * step * k * step / 2) / Math.sqrt(2 * Math.PI);
            meanSquare += k * step * k * step * m * mass * Math.pow(below + mass / 2, m - 1);
            below += mass;
        }
        return 2 * Math.pow((m - 1) / (m * (meanSquare - 1)), 2) * (m - 2);
    }

    private static double[] column(List<Measurement> rows, ToDoubleFunction<Measurement> quantity) {
        return rows.stream().mapToDouble(quantity).toArray();
    }
}
