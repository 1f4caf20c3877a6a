package org.mimax.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.DoublePredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * How often the verdict says that views share something: in 1,000 runs on independent views, and in 200 on views that share two
 * classes. Its argument is a pattern for the designs' names.
 */
public final class FalseAlarms {
    private static final int RUNS = 1000;
    private static final int POWER_RUNS = 200;

    private FalseAlarms() {}

    public static void main(String[] args) {
        System.out.println("| design | false alarms | withheld | power |");
        for (MadeUpStudy study : MadeUpStudy.ALL) {
            if (Pattern.compile(args[0]).matcher(study.name()).find()) {
                double[] unrelated = pValues(study, false, RUNS);
                List<Double> shares = List.of(
                        share(unrelated, p -> p <= 0.05),
                        share(unrelated, Double::isNaN),
                        share(pValues(study, true, POWER_RUNS), p -> p <= 0.05));
                System.out.printf(
                        Locale.ROOT,
                        "| " + study.name().replace("%", "%%") + " | %.1f%% | %.0f%% | %.0f%% |%n",
                        shares.toArray());
            }
        }
    }

    private static double share(double[] pValues, DoublePredicate which) {
        return 100.0 * Arrays.stream(pValues).filter(which).count() / pValues.length;
    }

    private static double[] pValues(MadeUpStudy study, boolean related, int runs) {
        return IntStream.range(0, runs)
                .parallel()
                .mapToDouble(run -> study.draw()
                        .apply(related, new SplittableRandom(run))
                        .seed(run)
                        .threads(1)
                        .pValue())
                .toArray();
    }
}
