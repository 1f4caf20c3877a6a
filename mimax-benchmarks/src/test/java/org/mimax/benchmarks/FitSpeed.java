package org.mimax.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.data.InlierRange;
import org.mimax.fit.linear.Basis;

/**
 * Times the commands fit and predict in limited heaps, through the launcher, on files that it writes into target/fit-speed.
 * Its argument is a pattern for the names of the runs.
 */
public final class FitSpeed {
    private static final Path DIRECTORY = Path.of("target", "fit-speed");
    /** A run of so many seconds is not repeated. */
    private static final double LONG_RUN = 20;

    private static final int CLASSES = 10;
    private static final double FILLED = 0.05;

    /** The files are written only if the run is chosen. */
    private record Run(String name, String heap, Callable<List<String>> arguments) {
        Run with(String... options) {
            return new Run(
                    name + " " + String.join(" ", options),
                    heap,
                    () -> Stream.concat(arguments.call().stream(), Stream.of(options))
                            .toList());
        }
    }

    private FitSpeed() {}

    public static void main(String[] args) throws Exception {
        Files.createDirectories(DIRECTORY);
        String model = DIRECTORY.resolve("model.json").toString();
        List<Run> runs = List.of(
                dense(5000, 200, "1g"),
                dense(50_000, 200, "1g"),
                dense(2000, 200, "1g"),
                dense(200, 2000, "1g"),
                dense(2000, 2000, "1g"),
                dense(20_000, 2000, "4g"),
                dense(2000, 20_000, "4g"),
                sparse(2000, 20_000, 0.3),
                sparse(20_000, 2000, 0.3),
                sparse(20_000, 20_000, 0.3),
                sparse(20_000, 20_000, 0.1),
                new Run(
                        "counts of 200000 rows",
                        "8g",
                        () -> counts(writeSparse(200_000, 20_000, 0.3), writeSparse(200_000, 200, 0.3))),
                new Run(
                        "fit a model to predict with",
                        "1g",
                        () -> List.of(
                                "fit",
                                write("c", 2000, 20, true),
                                write("d", 2000, 20, true),
                                "--id",
                                "id",
                                "--classes",
                                "10",
                                "--model",
                                model)),
                new Run(
                        "predict a million rows by position",
                        "256m",
                        () -> List.of(
                                "predict",
                                "--model",
                                model,
                                write("e", 1_000_000, 20, false),
                                write("f", 1_000_000, 20, false))),
                new Run(
                        "predict a million rows joined by id",
                        "256m",
                        () -> List.of(
                                "predict",
                                "--model",
                                model,
                                write("c", 1_000_000, 20, true),
                                write("d", 1_000_000, 20, true))));
        Stream<Run> single = runs.stream()
                .filter(run -> run.name().matches("(dense|sparse).*"))
                .map(run -> run.with("--refits", "0"));
        Stream<Run> best = runs.stream().limit(2).map(run -> run.with("--boundary", "best"));
        for (Run run :
                Stream.of(runs.stream(), single, best).flatMap(own -> own).toList()) {
            if (Pattern.compile(args[0]).matcher(run.name()).find()) {
                time(run);
            }
        }
    }

    private static Run dense(int rows, int columns, String heap) {
        return new Run(
                "dense " + rows + "x" + columns,
                heap,
                () -> List.of(
                        "fit", write("a", rows, columns, false), write("b", rows, columns, false), "--classes", "10"));
    }

    private static Run sparse(int rows, int columns, double contrast) {
        return new Run(
                "sparse " + rows + "x" + columns + " contrast " + contrast,
                "2g",
                () -> counts(writeSparse(rows, columns, contrast), writeSparse(rows, columns / 10, contrast)));
    }

    private static List<String> counts(String first, String second) {
        return List.of("fit", first, second, "--counts", "1,2", "--classes", "10");
    }

    private static int[] classes(int rows) {
        return new SplittableRandom(1).ints(rows, 0, CLASSES).toArray();
    }

    /** Counts of 1 to 4 in 5% of the cells. The logarithm of a column's rate scatters by the contrast between the classes. */
    private static String writeSparse(int rows, int columns, double contrast) throws IOException {
        SplittableRandom random = new SplittableRandom(columns);
        double[][] rates = Each.row(
                Basis.gaussians(CLASSES, columns, random),
                own -> Each.value(own, z -> FILLED * Math.exp(contrast * z - contrast * contrast / 2)));
        int[] classes = classes(rows);
        int[][] places = Arrays.stream(classes)
                .mapToObj(c -> IntStream.range(0, columns)
                        .filter(j -> random.nextDouble() < rates[c][j])
                        .toArray())
                .toArray(int[][]::new);
        Path file = DIRECTORY.resolve(rows + "x" + columns + "-" + contrast + ".mtx");
        try (Writer out = Files.newBufferedWriter(file)) {
            out.append("%%MatrixMarket matrix coordinate integer general\n")
                    .append(rows + " " + columns + " "
                            + Arrays.stream(places).mapToInt(own -> own.length).sum() + "\n");
            for (int i = 0; i < rows; i++) {
                for (int j : places[i]) {
                    out.append((i + 1) + " " + (j + 1) + " " + random.nextInt(1, 5) + "\n");
                }
            }
        }
        return file.toString();
    }

    /** Gaussian clusters whose centres are a quarter of a deviation apart in each column. With ids, the rows are shuffled. */
    private static String write(String view, int rows, int columns, boolean withIds) throws IOException {
        SplittableRandom random = new SplittableRandom(view.hashCode());
        double[] centres = DoubleStream.generate(random::nextGaussian)
                .limit((long) CLASSES * columns)
                .toArray();
        int[] classes = classes(rows);
        Path file = DIRECTORY.resolve(view + rows + "x" + columns + ".csv");
        try (Writer out = Files.newBufferedWriter(file)) {
            out.append(withIds ? "id," : "")
                    .append(IntStream.range(0, columns)
                            .mapToObj(j -> "x" + j)
                            .collect(Collectors.joining(",", "", "\n")));
            for (int i : withIds
                    ? Dense.shuffled(rows, random)
                    : IntStream.range(0, rows).toArray()) {
                out.append(withIds ? "thing" + i + "," : "");
                for (int j = 0; j < columns; j++) {
                    long digits = Math.round(1e6 * (centres[classes[i] * columns + j] / 4 + random.nextGaussian()));
                    out.append(BigDecimal.valueOf(digits, 6).toPlainString()).append(j + 1 < columns ? ',' : '\n');
                }
            }
        }
        return file.toString();
    }

    private static void time(Run what) throws Exception {
        ProcessBuilder command = new ProcessBuilder(
                        Stream.concat(Stream.of("./mimax"), what.arguments().call().stream())
                                .toList())
                .redirectOutput(DIRECTORY.resolve("output.txt").toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        command.environment().put("JAVA_OPTS", "-Xmx" + what.heap());
        List<Double> seconds = new ArrayList<>();
        while (seconds.isEmpty() || (seconds.size() < 3 && seconds.get(0) < LONG_RUN)) {
            long start = System.nanoTime();
            if (command.start().waitFor() != 0) {
                throw new IllegalStateException(what.name() + " failed");
            }
            seconds.add((System.nanoTime() - start) / 1e9);
        }
        System.out.printf(
                Locale.ROOT,
                "%s, %s: %.1f s, the median of %d%n",
                what.name(),
                what.heap(),
                InlierRange.median(seconds.stream().mapToDouble(own -> own).toArray()),
                seconds.size());
    }
}
