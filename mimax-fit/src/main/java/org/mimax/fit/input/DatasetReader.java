package org.mimax.fit.input;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.mimax.data.Memory;
import org.mimax.fit.table.Dataset;
import org.mimax.fit.table.Feature;
import org.mimax.fit.table.Labels;
import org.mimax.fit.table.Limits;
import org.mimax.fit.table.ViewData;
import org.mimax.fit.table.Words;

/**
 * Reads files, pairs their rows, and keeps the columns that a fit can use.
 *
 * @param keepOrder whether joined rows keep the order of the first file; otherwise they are sorted, so that no file's matters
 */
public record DatasetReader(Reading reading, boolean keepOrder) {
    /** The first lines may be shorter than the rest, so only this share of an estimate is held against a file. */
    private static final double CAUTION = 0.7;

    /** A thing's id, and its row in each file. */
    private record Thing(String id, List<Optional<Integer>> rows) {}

    public Dataset read(List<Path> paths, Optional<Path> labelFile) throws IOException {
        List<ViewFile> files = files(paths);
        List<String> notices = new ArrayList<>();
        List<Thing> things = new ArrayList<>();
        Pairing.Sink<Integer> sink = (id, rows) -> things.add(new Thing(id, rows));
        if (reading.id.isPresent()) {
            Pairing.byId(files, sink);
            keepShared(things, paths, notices);
        } else {
            Pairing.byPosition(
                    files, () -> files.stream().map(file -> file.blanks).toList(), sink);
        }
        Limits.ROWS.named("the number of paired rows in " + paths.get(0)).check(things.size());
        IntFunction<int[]> rows = v ->
                things.stream().mapToInt(thing -> thing.rows.get(v).orElse(-1)).toArray();
        List<Map<Feature, double[]>> features = IntStream.range(0, files.size())
                .parallel()
                .mapToObj(v -> files.get(v).features(rows.apply(v)))
                .toList();
        CopiedColumns.leaveOut(files, features);
        files.forEach(file -> notices.addAll(file.notices()));
        List<ViewData> views = IntStream.range(0, files.size())
                .mapToObj(v -> files.get(v).view(features.get(v), rows.apply(v)))
                .toList();
        Labels labels = labelFile.isPresent()
                ? new LabelFile(labelFile.get(), reading)
                        .labels(things.stream().map(Thing::id).toList(), notices)
                : Labels.none(things.size());
        return new Dataset(views, labels, notices);
    }

    private List<ViewFile> files(List<Path> paths) throws IOException {
        List<InputFile> files = new ArrayList<>();
        try {
            double bytes = 0;
            for (Path path : paths) {
                InputFile file =
                        InputFile.open(path, reading, reading.id.stream().toList());
                files.add(file);
                if (file.names().isEmpty()) {
                    throw file.complaint("it is empty");
                }
                double rows = CAUTION * file.estimatedRows();
                int width = Limits.COLUMNS
                        .named("the number of columns of " + path)
                        .check(file.names().size());
                bytes += Memory.ofMatrix(width, rows) + Limits.bytesOfView(rows, width);
            }
            if (bytes > Memory.available()) {
                Memory.require(bytes / CAUTION, "fitting these files");
            }
            Stream.concat(reading.ignored.stream(), reading.used.stream())
                    .filter(name ->
                            files.stream().allMatch(file -> file.column(name).isEmpty()))
                    .forEach(name -> {
                        throw new IllegalArgumentException("no file has the column " + Words.quoted(name)
                                + " that is to be " + (reading.ignores(name) ? "ignored" : "used"));
                    });
            return files.parallelStream().map(ViewFile::new).toList();
        } finally {
            IOUtils.close(files.toArray(Closeable[]::new));
        }
    }

    private void keepShared(List<Thing> things, List<Path> paths, List<String> notices) {
        Predicate<Thing> isUnmatched = thing -> thing.rows.contains(Optional.empty());
        IntFunction<List<String>> unmatched = v -> things.stream()
                .filter(isUnmatched.and(thing -> thing.rows.get(v).isPresent()))
                .map(Thing::id)
                .toList();
        if (things.stream().allMatch(isUnmatched)) {
            throw new IllegalArgumentException(IntStream.range(0, paths.size())
                    .mapToObj(v -> paths.get(v) + " has " + Words.listed(unmatched.apply(v)))
                    .collect(Collectors.joining("; ", "no id is in all files: ", "")));
        }
        for (int v = 0; v < paths.size(); v++) {
            List<String> own = unmatched.apply(v);
            if (!own.isEmpty()) {
                notices.add(paths.get(v) + ": left out " + own.size()
                        + " unmatched rows, whose ids another file lacks: " + Words.listed(own));
            }
        }
        things.removeIf(isUnmatched);
        if (!keepOrder) {
            things.sort(
                    Comparator.<Thing>comparingInt(thing -> thing.id.length()).thenComparing(Thing::id));
        }
    }
}
