package org.mimax.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.mimax.fit.Fitting;
import org.mimax.simulation.Learners;
import org.mimax.simulation.PairedData;

/** How often independent views show a signal: to the learners, which promise 1%, and to a fit, at p ≤ 0.01 and p ≤ 0.05. */
public final class FalseAlarms {
    private static final int ROWS = 400;
    private static final int COLUMNS = 10;
    private static final int LEARNER_RUNS = 4000;
    private static final int FIT_RUNS = 1000;

    private FalseAlarms() {}

    public static void main(String[] args) {
        System.out.println("independent views, learners, fit at 0.01, fit at 0.05");
        for (String kind :
                List.of("Gaussian", "lognormal", "Cauchy", "1% ones", "10% ones", "every row twice", "time series")) {
            long alarms = IntStream.range(0, LEARNER_RUNS)
                    .parallel()
                    .mapToObj(run -> views(kind, run))
                    .filter(views -> Learners.cca()
                            .fit(PairedData.of(views[0], views[1]))
                            .converged())
                    .count();
            double[] pValues = IntStream.range(0, FIT_RUNS)
                    .mapToDouble(run -> {
                        Fitting fitting = Fitting.of(views(kind, run)).seed(run).refits(0);
                        return (kind.equals("time series") ? fitting.ordered() : fitting)
                                .fit()
                                .pValue();
                    })
                    .toArray();
            DoubleUnaryOperator below =
                    level -> Arrays.stream(pValues).filter(p -> p <= level).count() / (double) FIT_RUNS;
            System.out.printf(
                    Locale.ROOT,
                    "%s, %.4f, %.3f, %.3f%n",
                    kind,
                    (double) alarms / LEARNER_RUNS,
                    below.applyAsDouble(0.01),
                    below.applyAsDouble(0.05));
        }
    }

    private static double[][][] views(String kind, int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double[][][] views = new double[2][ROWS][COLUMNS];
        for (double[][] view : views) {
            for (int i = 0; i < ROWS; i++) {
                for (int j = 0; j < COLUMNS; j++) {
                    double z = random.nextGaussian();
                    view[i][j] = switch (kind) {
                        case "lognormal" -> Math.exp(2 * z);
                        case "Cauchy" -> z / random.nextGaussian();
                        case "1% ones" -> random.nextDouble() < 0.01 ? 1 : 0;
                        case "10% ones" -> random.nextDouble() < 0.1 ? 1 : 0;
                        case "every row twice" -> i < ROWS / 2 ? z : view[i - ROWS / 2][j];
                        case "time series" -> i == 0 ? z : 0.9 * view[i - 1][j] + Math.sqrt(0.19) * z;
                        default -> z;
                    };
                }
            }
        }
        return views;
    }
}
