package org.mimax.benchmarks;

import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perInput;
import static org.mimax.theory.Mimax.perceptron;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mimax.api.LearningCurve;
import org.mimax.api.Sweep;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs the benchmarks whose names match a pattern, and prints every figure of the performance page. */
public final class PerformanceReport {
    private static final String UNIT = "KernelBenchmark.exp";

    private PerformanceReport() {}

    public static void main(String[] args) throws Exception {
        Collection<RunResult> results = new Runner(new OptionsBuilder()
                        .include(args[0])
                        .include(UNIT)
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.NANOSECONDS)
                        .forks(2)
                        .warmupIterations(3)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(4)
                        .measurementTime(TimeValue.milliseconds(500))
                        .shouldFailOnError(true)
                        .build())
                .run();
        printInUnitsOfExp(results);
        if (args[0].equals(".")) {
            printBaselineErrors();
            printProbes();
        }
    }

    private static void printInUnitsOfExp(Collection<RunResult> results) {
        double exp = results.stream()
                .filter(result -> result.getParams().getBenchmark().endsWith(UNIT))
                .findAny()
                .orElseThrow()
                .getPrimaryResult()
                .getScore();
        System.out.printf(Locale.ROOT, "%n%-50s %14s %14s%n", "benchmark", "microseconds", "Math.exp calls");
        for (RunResult result : results) {
            String parameters = result.getParams().getParamsKeys().stream()
                    .map(result.getParams()::getParam)
                    .collect(Collectors.joining(" "));
            double time = result.getPrimaryResult().getScore();
            System.out.printf(
                    Locale.ROOT,
                    "%-50s %14.4f %14.0f%n",
                    result.getPrimaryResult().getLabel() + " " + parameters,
                    time / 1000,
                    time / exp);
        }
    }

    private static void printBaselineErrors() {
        LearningCurve curve =
                networks(perceptron(), perceptron()).scaling(perInput(1)).curve();
        double[][] sweeps = {{BuildBenchmark.FROM, BuildBenchmark.TO, BuildBenchmark.POINTS}, {10, 10, 1}, {100, 100, 1}
        };
        for (double[] sweep : sweeps) {
            double[] errors = new Baseline().sweep(sweep[0], sweep[1], (int) sweep[2]);
            Sweep exact = curve.sample(sweep[0], sweep[1], errors.length);
            double worst = IntStream.range(0, errors.length)
                    .mapToDouble(i -> Math.abs(errors[i] / exact.get(i).first().error() - 1))
                    .reduce(0, Math::max);
            System.out.printf(
                    Locale.ROOT, "baseline, alpha %s to %s: relative error %.2g%n", sweep[0], sweep[1], worst);
        }
    }

    private static void printProbes() throws Exception {
        for (String points : List.of("100000", "1000000")) {
            for (int helpers = 0; helpers <= 1; helpers++) {
                String threads = "-Djava.util.concurrent.ForkJoinPool.common.parallelism=" + helpers;
                System.out.println("sample on " + (helpers + 1) + " thread(s), -Xmx512m: "
                        + java("-Xmx512m", threads, Probe.class.getName(), points));
            }
        }
        for (String pairs : List.of("3000", "30000")) {
            System.out.println("amp: " + java("org.mimax.simulation.amp.AmpBenchmark", pairs));
        }
        double[] seconds = new double[9];
        for (int run = 0; run < seconds.length; run++) {
            long start = System.nanoTime();
            java(Probe.class.getName());
            seconds[run] = (System.nanoTime() - start) / 1e9;
        }
        Arrays.sort(seconds);
        System.out.printf(Locale.ROOT, "JVM start to first answer and exit, median of 9: %.2f s%n", seconds[4]);
    }

    static String java(String... arguments) throws Exception {
        List<String> command = new ArrayList<>(
                List.of(System.getProperty("java.home") + "/bin/java", "-cp", System.getProperty("java.class.path")));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(output);
        }
        return output;
    }
}
