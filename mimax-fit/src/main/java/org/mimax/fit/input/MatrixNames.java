package org.mimax.fit.input;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names beside a Matrix Market file, as 10x Genomics writes them. The three files' names may have a common start. */
record MatrixNames(Optional<Path> barcodes, Optional<Path> features) {
    private static final Pattern MATRIX = Pattern.compile("(.*)matrix\\.mtx(\\.gz)?");
    private static final int LONGEST_LINE = 1000;

    static Optional<Path> matrixIn(Path directory) {
        return existing(directory.resolve("matrix.mtx"), "matrix.mtx");
    }

    static MatrixNames beside(Path matrix) {
        Matcher name = MATRIX.matcher(String.valueOf(matrix.getFileName()));
        return name.matches()
                ? new MatrixNames(
                        existing(matrix, name.group(1) + "barcodes.tsv"),
                        existing(matrix, name.group(1) + "features.tsv")
                                .or(() -> existing(matrix, name.group(1) + "genes.tsv")))
                : new MatrixNames(Optional.empty(), Optional.empty());
    }

    private static Optional<Path> existing(Path sibling, String name) {
        return Stream.of(name, name + ".gz")
                .map(sibling::resolveSibling)
                .filter(Files::isRegularFile)
                .findFirst();
    }

    boolean exist() {
        return barcodes.isPresent() || features.isPresent();
    }

    /** None without their file. */
    List<String> ids(int count, Reading reading) throws IOException {
        return barcodes.isEmpty()
                ? List.of()
                : lines(barcodes.get(), count, "columns", reading).stream()
                        .map(line -> line.get(0))
                        .toList();
    }

    /** Where kinds differ they start the names, so that patterns can part them. A kind that all share is omitted. */
    record Features(List<String> names, String omittedPrefix) {}

    /** A line has an accession, a symbol and a kind. */
    Features features(int count, Reading reading) throws IOException {
        List<Line> lines = features.isEmpty() ? List.of() : lines(features.get(), count, "rows", reading);
        List<String> kinds = lines.stream().map(line -> line.get(2)).distinct().toList();
        return new Features(
                lines.stream()
                        .map(line -> (kinds.size() > 1 ? prefix(line.get(2)) : "")
                                + line.get(line.get(1).isEmpty() ? 0 : 1))
                        .toList(),
                kinds.size() == 1 ? prefix(kinds.get(0)) : "");
    }

    private static String prefix(String kind) {
        return kind + ": ";
    }

    private static List<Line> lines(Path path, int count, String side, Reading reading) throws IOException {
        List<Line> lines = new ArrayList<>();
        try (RowSource source = Formats.open(path, reading.with(copy -> {
            copy.delimiter = Optional.of('\t');
            copy.isTransposed = false;
        }))) {
            for (Optional<Line> line = source.next();
                    line.isPresent() && line.get().number() <= 2L * count + 2;
                    line = source.next()) {
                if (line.get().length() > LONGEST_LINE) {
                    throw new IllegalArgumentException(
                            path + ", line " + line.get().number() + ": it is too long for a name");
                }
                line.filter(found -> !found.isBlank()).ifPresent(lines::add);
            }
        } catch (IOException e) {
            throw InputFile.failure(new FileInput(path), reading, e);
        }
        if (lines.size() != count) {
            throw new IllegalArgumentException(path + " must have a line for each of the " + count + " " + side
                    + " of its matrix, and no header, but has "
                    + (lines.size() > count ? "more" : String.valueOf(lines.size())));
        }
        return lines;
    }
}
