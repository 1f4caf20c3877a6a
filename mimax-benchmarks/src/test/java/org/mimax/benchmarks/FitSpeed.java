package org.mimax.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.InlierRange;

/** Times the commands fit and predict in limited heaps, through the launcher, on files that it writes into target/fit-speed. */
public final class FitSpeed {
    private static final Path DIRECTORY = Path.of("target", "fit-speed");
    private static final int CLASSES = 10;

    private FitSpeed() {}

    public static void main(String[] args) throws Exception {
        Files.createDirectories(DIRECTORY);
        for (int rows : new int[] {5000, 50_000}) {
            time(
                    "fit, " + rows + " x (200 + 200)",
                    "-Xmx1g",
                    "fit",
                    write("a", rows, 200, false),
                    write("b", rows, 200, false),
                    "--classes",
                    "10");
        }
        String model = DIRECTORY.resolve("model.json").toString();
        time(
                "fit, 2000 x (20 + 20)",
                "-Xmx1g",
                "fit",
                write("c", 2000, 20, true),
                write("d", 2000, 20, true),
                "--id",
                "id",
                "--classes",
                "10",
                "--model",
                model);
        time(
                "predict, a million rows by position",
                "-Xmx128m",
                "predict",
                "--model",
                model,
                write("e", 1_000_000, 20, false),
                write("f", 1_000_000, 20, false));
        time(
                "predict, a million rows joined by id",
                "-Xmx128m",
                "predict",
                "--model",
                model,
                write("c", 1_000_000, 20, true),
                write("d", 1_000_000, 20, true));
    }

    /** Gaussian clusters whose centres are a quarter of a deviation apart in each column. With ids, the rows are shuffled. */
    private static String write(String view, int rows, int columns, boolean withIds) throws IOException {
        SplittableRandom random = new SplittableRandom(view.hashCode());
        double[] centres = DoubleStream.generate(random::nextGaussian)
                .limit((long) CLASSES * columns)
                .toArray();
        int[] classes = new SplittableRandom(1).ints(rows, 0, CLASSES).toArray();
        Path file = DIRECTORY.resolve(view + rows + ".csv");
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

    private static void time(String what, String heap, String... arguments) throws Exception {
        ProcessBuilder command = new ProcessBuilder(Stream.concat(Stream.of("./mimax"), Stream.of(arguments))
                        .toList())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        command.environment().put("JAVA_OPTS", heap);
        double[] seconds = new double[3];
        for (int run = 0; run < seconds.length; run++) {
            long start = System.nanoTime();
            if (command.start().waitFor() != 0) {
                throw new IllegalStateException(what + " failed");
            }
            seconds[run] = (System.nanoTime() - start) / 1e9;
        }
        System.out.printf(
                Locale.ROOT, "%s, %s: %.1f s, the median of three%n", what, heap, InlierRange.median(seconds));
    }
}
