package org.mimax.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where does the manual's study come from? Makes up cells of three types, with all the troubles of a real one. */
public final class StudyFiles {
    private static final int DONORS = 24;
    private static final int TYPES = 3;
    private static final int BATCHES = 3;
    private static final int GENES = 30;
    private static final int PROTEINS = 8;

    private record Cell(String id, int type, int donor, double depth) {}

    private final Random random = new Random(1);
    private final List<Cell> cells = new ArrayList<>();

    private StudyFiles() {
        for (int donor = 0; donor < DONORS; donor++) {
            for (int left = 4 + random.nextInt(13); left > 0; left--) {
                String id = String.format(Locale.ROOT, "c%03d", cells.size() + 1);
                cells.add(new Cell(id, random.nextInt(TYPES), donor, Math.exp(0.8 * random.nextGaussian())));
            }
        }
    }

    /**
     * Runs the example.
     *
     * @param args the directory to write into; by default the current one
     * @throws IOException if a file cannot be written
     */
    public static void main(String... args) throws IOException {
        StudyFiles study = new StudyFiles();
        Path directory = Files.createDirectories(
                Path.of(args.length == 0 ? "." : args[0]).toAbsolutePath());
        Files.write(directory.resolve("rna.csv"), study.rna());
        Files.write(directory.resolve("protein.csv"), study.protein());
        Files.write(directory.resolve("cells.csv"), study.metadata());
    }

    /** One feature of every cell. It marks one type, but its batch moves it further. */
    private double[] feature(int number) {
        double[] effects = DoubleStream.generate(random::nextGaussian)
                .limit(BATCHES + DONORS)
                .toArray();
        return cells.stream()
                .mapToDouble(cell -> (cell.type == number % TYPES ? 2 : 0)
                        + 2 * effects[cell.donor % BATCHES]
                        + 0.5 * effects[BATCHES + cell.donor]
                        + random.nextGaussian())
                .toArray();
    }

    /** Counts, with a row for each gene. */
    private List<String> rna() {
        List<String> lines =
                new ArrayList<>(List.of(cells.stream().map(Cell::id).collect(Collectors.joining(",", "gene,", ""))));
        for (int gene = 1; gene <= GENES; gene++) {
            double[] levels = feature(gene);
            lines.add(IntStream.range(0, levels.length)
                    .mapToObj(i -> String.valueOf(Math.round(10 * cells.get(i).depth * Math.exp(0.3 * levels[i]))))
                    .collect(Collectors.joining(",", "gene" + gene + ",", "")));
        }
        return lines;
    }

    /** Three cells in ten were not measured. */
    private List<String> protein() {
        List<double[]> levels =
                IntStream.rangeClosed(1, PROTEINS).mapToObj(this::feature).toList();
        Stream<String> rows = IntStream.range(0, cells.size())
                .filter(i -> i % 10 >= 3)
                .mapToObj(i -> levels.stream()
                        .map(level -> String.format(Locale.ROOT, "%.2f", level[i]))
                        .collect(Collectors.joining(",", cells.get(i).id + ",", "")));
        String header = IntStream.rangeClosed(1, PROTEINS)
                .mapToObj(k -> "protein" + k)
                .collect(Collectors.joining(",", "cell,", ""));
        return Stream.concat(Stream.of(header), rows).toList();
    }

    private List<String> metadata() {
        Stream<String> rows = cells.stream()
                .map(cell -> cell.id + ",d" + (cell.donor + 1) + ",run" + (cell.donor % BATCHES + 1) + ","
                        + "ABC".charAt(cell.type));
        return Stream.concat(Stream.of("cell,donor,batch,true_type"), rows).toList();
    }
}
