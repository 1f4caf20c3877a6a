package org.mimax.fit;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.mimax.fit.table.Dataset;
import org.mimax.fit.table.Feature;
import org.mimax.fit.table.Message;

/** Two small tables about the same samples, and ways to change, fit and predict them. */
abstract class MadeUpFiles {
    static final Clusters DATA = new Clusters(1, 60, Clusters.even(2), 2, 3, 3);
    static final FileOptions PLAIN = FileOptions.defaults();
    static final String LEFT = table("a,b,c", 0);
    static final String RIGHT = table("x,y,z", 1);

    @TempDir
    Path directory;

    static String table(String header, int view) {
        return Arrays.stream(DATA.views[view])
                .map(row -> String.format(Locale.ROOT, "%.2f,%.2f,%.2f\n", row[0], row[1], 2000 + 100 * row[2]))
                .collect(Collectors.joining("", header + "\n", ""));
    }

    static String withColumn(String table, String name, IntFunction<Object> cell) {
        List<String> lines = table.lines().toList();
        return IntStream.range(0, lines.size())
                .mapToObj(i -> (i == 0 ? name : cell.apply(i - 1)) + "," + lines.get(i) + "\n")
                .collect(Collectors.joining());
    }

    static String withLine(String table, int number, String text) {
        List<String> lines = new ArrayList<>(table.lines().toList());
        lines.set(number - 1, text);
        return String.join("\n", lines) + "\n";
    }

    static DataTable sparse(double[][] rows) {
        int width = rows[0].length;
        int[] listed = IntStream.range(0, rows.length * width)
                .filter(k -> rows[k / width][k % width] != 0)
                .toArray();
        return DataTable.ofSparse(
                width,
                IntStream.rangeClosed(0, rows.length)
                        .map(i -> (int)
                                IntStream.of(listed).filter(k -> k < i * width).count())
                        .toArray(),
                IntStream.of(listed).map(k -> k % width).toArray(),
                IntStream.of(listed)
                        .mapToDouble(k -> rows[k / width][k % width])
                        .toArray());
    }

    Path[] files(String... texts) {
        Path[] files = new Path[texts.length];
        for (int k = 0; k < texts.length; k++) {
            try {
                files[k] = Files.writeString(
                        directory.resolve(
                                List.of("left.csv", "right.csv", "labels.csv").get(k)),
                        texts[k]);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return files;
    }

    static double[][] numbers(String table) {
        return table.lines()
                .skip(1)
                .map(line -> Stream.of(line.split(","))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toArray(double[][]::new);
    }

    /** Reads and joins, without a fit. */
    Dataset dataset(FileOptions options, String... texts) {
        return Fitting.ofFiles(options, files(texts)).plan.dataset();
    }

    void assertRefused(FileOptions options, List<String> texts, String... words) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> dataset(options, texts.toArray(String[]::new)))
                .withMessageContainingAll(words);
    }

    static List<String> columns(Dataset data, int view) {
        return data.views().get(view - 1).schema.features().stream()
                .map(Feature::toString)
                .toList();
    }

    static String notices(Dataset data) {
        return data.notices().stream().map(Message::text).collect(Collectors.joining("\n"));
    }

    Findings fit(FileOptions options, String... texts) throws IOException {
        return Fitting.ofFiles(options, files(texts)).fit();
    }

    String predict(Model model, String... texts) throws IOException {
        StringBuilder out = new StringBuilder();
        model.predictFiles(FileOptions.defaults(), out, files(texts));
        return out.toString();
    }

    List<String> noticesOfPredicting(Model model, String... texts) throws IOException {
        return model.predictFiles(FileOptions.defaults(), new StringBuilder(), files(texts));
    }
}
