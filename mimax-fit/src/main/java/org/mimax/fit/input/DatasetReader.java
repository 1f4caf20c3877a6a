package org.mimax.fit.input;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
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
 * @param classes how many the fit will have at most, for its memory
 */
public record DatasetReader(Reading reading, boolean keepOrder, int classes) {
    /** A thing's id, and its row in each file. */
    private record Thing(String id, List<Optional<Integer>> rows) {}

    public Dataset read(List<Path> paths, Optional<Path> labelFile) throws IOException {
        if (Stream.concat(paths.stream(), labelFile.stream())
                        .filter(Formats::isStandardInput)
                        .count()
                > 1) {
            throw new IllegalArgumentException("only one file can be standard input");
        }
        List<InputFile> opened = new ArrayList<>();
        try {
            ViewSource.of(paths, reading)
                    .forEach(
                            source -> opened.add(source.open(reading.id.stream().toList())));
            opened.stream().filter(file -> file.names().isEmpty()).forEach(file -> {
                throw file.complaint("it is empty");
            });
            List<String> ignored = columns(reading.ignored, opened, "to ignore");
            List<String> used = columns(reading.used, opened, "to use");
            opened.forEach(file -> {
                file.reading.ignored = ignored;
                file.reading.used = used;
            });
            if (labelFile.isEmpty()) {
                columns(reading.labelColumn.stream().toList(), opened, "of labels");
            }
            int[] rows = SizeCheck.rowsOf(opened, classes);
            Orientation.check(opened);
            IdOrder order = new IdOrder(opened, v -> j -> reading.id.isPresent());
            List<ViewFile> files = IntStream.range(0, opened.size())
                    .parallel()
                    .mapToObj(v -> new ViewFile(opened.get(v), order.column(v), rows[v]))
                    .toList();
            return paired(files, order, labelFile);
        } finally {
            IOUtils.close(opened.toArray(Closeable[]::new));
        }
    }

    /** Refuses a name that no file has. A list may have cut a name at its commas, which is then put together again. */
    private static List<String> columns(List<String> given, List<InputFile> files, String purpose) {
        Map<String, String> known = new HashMap<>();
        UnaryOperator<String> key = name -> Words.folded(name).replaceAll("\\s*,\\s*", ",");
        files.stream()
                .filter(file -> !given.isEmpty())
                .forEach(file -> file.names().forEach(name -> known.put(key.apply(name), name)));
        List<String> names = new ArrayList<>();
        for (int from = 0, to = 1; from < given.size(); to++) {
            if (to > given.size()) {
                throw new IllegalArgumentException(
                        "no file has a column " + Words.quoted(given.get(from)) + " " + purpose);
            }
            String name = known.get(key.apply(String.join(",", given.subList(from, to))));
            if (name != null) {
                names.add(name);
                from = to;
            }
        }
        return names;
    }

    private Dataset paired(List<ViewFile> files, IdOrder order, Optional<Path> labelFile) throws IOException {
        List<Path> paths = files.stream().map(file -> file.file.path).toList();
        List<String> notices = new ArrayList<>();
        List<Thing> things = new ArrayList<>();
        Pairing.Sink<Integer> sink = (id, rows) -> things.add(new Thing(id, rows));
        if (reading.id.isPresent()) {
            Pairing.byId(files, sink);
            keepShared(things, paths, notices);
        } else {
            notices.addAll(Pairing.byPosition(
                    files, order, () -> files.stream().map(file -> file.blanks).toList(), sink));
        }
        Limits.ROWS.named("the number of paired rows in " + paths.get(0)).check(things.size());
        IntFunction<int[]> rows = v ->
                things.stream().mapToInt(thing -> thing.rows.get(v).orElse(-1)).toArray();
        List<Map<Feature, double[]>> features = IntStream.range(0, files.size())
                .parallel()
                .mapToObj(v -> files.get(v).features(rows.apply(v)))
                .toList();
        CopiedColumns copies = new CopiedColumns(features);
        IntStream.range(0, files.size()).forEach(v -> files.get(v).dropCopies(features.get(v), copies.in(v)));
        files.forEach(file -> notices.addAll(file.notices()));
        List<ViewData> views = IntStream.range(0, files.size())
                .mapToObj(v -> files.get(v).view(features.get(v), rows.apply(v)))
                .toList();
        Dataset data = new Dataset(views, Labels.none(things.size()), notices);
        if (labelFile.isPresent()) {
            int v = IntStream.range(0, files.size())
                    .filter(k -> order.column(k) >= 0)
                    .findFirst()
                    .orElse(0);
            List<String> ids =
                    Arrays.stream(rows.apply(v)).mapToObj(files.get(v)::id).toList();
            return data.labelled(
                    new LabelFile(labelFile.get(), reading).labels(ids, notices),
                    labelFile.get().toString());
        }
        return reading.labelColumn
                .map(name -> data.labelled(
                        things.stream().map(thing -> label(files, thing)).toList(), "the column " + Words.quoted(name)))
                .orElse(data);
    }

    /** From the first file that gives the thing one. */
    private static String label(List<ViewFile> files, Thing thing) {
        return IntStream.range(0, files.size())
                .filter(v -> !files.get(v).labels.isEmpty())
                .mapToObj(v -> thing.rows.get(v).map(files.get(v).labels::get).orElse(""))
                .filter(label -> !label.isEmpty())
                .findFirst()
                .orElse("");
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
