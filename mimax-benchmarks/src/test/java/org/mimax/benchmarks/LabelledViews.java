package org.mimax.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.mimax.api.View;
import org.mimax.api.internal.Dense;
import org.mimax.data.ContingencyTable;
import org.mimax.data.Matching;
import org.mimax.simulation.PairedData;
import org.mimax.simulation.Teachers;

/** Views with true classes, which a benchmark judges by. */
record LabelledViews(String name, List<double[][]> views, List<Integer> classes) {
    /** A folder with a CSV file of numbers for each view, which may be gzipped, and a labels.csv, each with a header. "folder:a+b" takes only those views. */
    static LabelledViews of(String argument) throws IOException {
        String[] parts = argument.split(":", 2);
        Path folder = Path.of(parts[0]);
        List<double[][]> views = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.sorted().toList()) {
                String view = file.getFileName().toString().replaceFirst("\\.csv(\\.gz)?$", "");
                if (!view.equals("labels")
                        && (parts.length == 1
                                || List.of(parts[1].split("\\+", -1)).contains(view))) {
                    views.add(cells(file)
                            .map(row -> Arrays.stream(row)
                                    .mapToDouble(cell -> cell.isEmpty() ? Double.NaN : Double.parseDouble(cell))
                                    .toArray())
                            .toArray(double[][]::new));
                }
            }
        }
        Map<String, Integer> numbers = new HashMap<>();
        return new LabelledViews(
                folder.getFileName() + (parts.length == 1 ? "" : ":" + parts[1]),
                views,
                cells(folder.resolve(Files.exists(folder.resolve("labels.csv")) ? "labels.csv" : "labels.csv.gz"))
                        .map(row -> numbers.computeIfAbsent(row[0], absent -> numbers.size()))
                        .toList());
    }

    private static Stream<String[]> cells(Path file) throws IOException {
        try (InputStream plain = Files.newInputStream(file);
                InputStream in = file.toString().endsWith(".gz") ? new GZIPInputStream(plain) : plain) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .skip(1)
                    .map(line -> line.split(",", -1));
        }
    }

    /** The theory's perceptrons on 100 inputs, with so many pairs that 70% of them make a given α. */
    static LabelledViews perceptrons(double share, double alpha) {
        Teachers teachers = Teachers.perceptrons(100, 100).classShare(share);
        PairedData data = teachers.draw((int) Math.ceil(100 * alpha / 0.7), 1);
        return new LabelledViews(
                "perceptrons f=" + share + " alpha=" + alpha,
                List.of(data.toArray(View.FIRST), data.toArray(View.SECOND)),
                Arrays.stream(data.toArray(View.FIRST))
                        .map(teachers.network(View.FIRST)::classOf)
                        .toList());
    }

    /** So many random rows. */
    LabelledViews cut(int most, long seed) {
        int[] rows = Arrays.stream(Dense.shuffled(classes.size(), new SplittableRandom(seed)))
                .limit(most)
                .sorted()
                .toArray();
        return new LabelledViews(
                name,
                views.stream().map(view -> Dense.pick(view, rows)).toList(),
                Arrays.stream(rows).mapToObj(classes::get).toList());
    }

    int[] truth() {
        return classes.stream().mapToInt(own -> own).toArray();
    }

    /** The share of the rows on which two sets of classes differ, at their best naming. */
    static double distance(int[] first, int[] second) {
        int count = 1
                + IntStream.concat(Arrays.stream(first), Arrays.stream(second))
                        .max()
                        .orElseThrow();
        return 1 - Matching.bestSum(ContingencyTable.of(first, second, count).joint);
    }

    int classCount() {
        return Collections.max(classes) + 1;
    }
}
