package org.mimax.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/** Where do the manual's sample files come from? Makes up 300 pieces of fruit of three kinds, seen by a camera and a scale. */
public final class SampleFiles {
    private static final int ROWS = 300;
    private static final String[] KINDS = {"apple", "lemon", "plum"};

    /** For each kind, the means of hue, roundness, gloss, weight, firmness and sugar. */
    private static final double[][] MEANS = {
        {35, 0.88, 55, 150, 7.0, 12}, {58, 0.74, 45, 118, 5.5, 7}, {12, 0.86, 35, 85, 3.5, 14}
    };

    private static final double[] DEVIATIONS = {8, 0.04, 9, 22, 0.9, 1.8};

    private SampleFiles() {}

    /**
     * Runs the example.
     *
     * @param args the directory to write into; by default the current one
     * @throws IOException if a file cannot be written
     */
    public static void main(String... args) throws IOException {
        Random random = new Random(1);
        List<String> camera = new ArrayList<>(List.of("fruit,hue,roundness,gloss,lighting"));
        List<String> scale = new ArrayList<>(List.of("fruit,weight,firmness,sugar,crate"));
        List<String> known = new ArrayList<>(List.of("fruit,kind"));
        for (int row = 1; row <= ROWS; row++) {
            int kind = random.nextInt(KINDS.length);
            double[] x = IntStream.range(0, DEVIATIONS.length)
                    .mapToDouble(j -> MEANS[kind][j] + DEVIATIONS[j] * random.nextGaussian())
                    .toArray();
            // The lighting and the crate differ a lot, but each in one view only.
            camera.add(String.format(
                    Locale.ROOT,
                    "f%03d,%.1f,%.3f,%.1f,%d",
                    row,
                    x[0],
                    x[1],
                    x[2],
                    (random.nextBoolean() ? 300 : 900) + random.nextInt(60)));
            scale.add(String.format(
                    Locale.ROOT,
                    "f%03d,%.0f,%.1f,%.1f,%s",
                    row,
                    x[3],
                    x[4],
                    x[5],
                    random.nextBoolean() ? "wood" : "plastic"));
            if (known.stream().filter(line -> line.endsWith(KINDS[kind])).count() < 2) {
                known.add(String.format(Locale.ROOT, "f%03d,%s", row, KINDS[kind]));
            }
        }
        Path directory = Files.createDirectories(
                Path.of(args.length == 0 ? "." : args[0]).toAbsolutePath());
        Files.write(directory.resolve("camera.csv"), camera);
        Files.write(directory.resolve("scale.csv"), scale);
        Files.write(directory.resolve("known.csv"), known);
    }
}
