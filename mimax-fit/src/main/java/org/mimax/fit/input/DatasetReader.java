package org.mimax.fit.input;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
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
import org.mimax.fit.table.ColumnCells;
import org.mimax.fit.table.Dataset;
import org.mimax.fit.table.Feature;
import org.mimax.fit.table.Labels;
import org.mimax.fit.table.Limits;
import org.mimax.fit.table.Study;
import org.mimax.fit.table.ViewData;
import org.mimax.fit.table.Words;

/**
 * Reads files, pairs their rows, and keeps the columns that a fit can use.
 *
 * @param keepOrder whether joined rows keep the order of the files, the first above all; otherwise they are sorted, so that no file's matters
 * @param classes how many the fit will have at most, for its memory
 */
public record DatasetReader(Reading reading, Roles roles, boolean keepOrder, int classes) {
    /** A thing's id, and its row in each file. */
    private record Thing(String id, List<Optional<Integer>> rows) {}

    public Dataset read(List<Input> inputs, Optional<Input> labelFile) throws IOException {
        if (Stream.concat(inputs.stream(), labelFile.stream())
                        .filter(input -> input instanceof FileInput file && Formats.isStandardInput(file.path()))
                        .count()
                > 1) {
            throw new IllegalArgumentException("only one file can be standard input");
        }
        List<InputFile> opened = new ArrayList<>();
        try {
            ViewSource.of(inputs, reading.with(copy -> copy.roles = roles.all()))
                    .forEach(
                            source -> opened.add(source.open(reading.id.stream().toList())));
            opened.stream().filter(file -> file.names().isEmpty()).forEach(file -> {
                throw file.complaint("it is empty");
            });
            List<String> names =
                    opened.stream().flatMap(file -> file.ownNames().stream()).toList();
            List<String> ignored = columns(reading.ignored, names, "to ignore");
            List<String> used = columns(reading.used, names, "to use");

            List<String> all = Stream.concat(RoleColumns.ofMetadata(reading).stream(), names.stream())
                    .toList();
            if (labelFile.isEmpty()) {
                columns(roles.label().stream().toList(), all, "of labels");
            }
            columns(roles.group().stream().toList(), all, "of groups");
            Roles named = new Roles(roles.label(), roles.group(), columns(roles.removed(), all, "to remove"));
            opened.forEach(file -> {
                file.reading.ignored = ignored;
                file.reading.used = used;
                file.reading.roles = named.all();
            });
            int[] rows = SizeCheck.rowsOf(opened, classes);
            Orientation.check(opened);
            IdOrder order = new IdOrder(opened, v -> j -> reading.id.isPresent());
            List<ViewFile> files = IntStream.range(0, opened.size())
                    .parallel()
                    .mapToObj(v -> new ViewFile(opened.get(v), named, order.column(v), rows[v]))
                    .toList();
            return paired(files, order, named, labelFile);
        } finally {
            IOUtils.close(opened.toArray(Closeable[]::new));
        }
    }

    /** Refuses a name that no file has. A list may have cut a name at its commas, which is then put together again. */
    private static List<String> columns(List<String> given, List<String> all, String purpose) {
        Map<String, String> known = new HashMap<>();
        UnaryOperator<String> key = name -> Words.folded(name).replaceAll("\\s*,\\s*", ",");
        all.stream().filter(name -> !given.isEmpty()).forEach(name -> known.put(key.apply(name), name));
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

    private Dataset paired(List<ViewFile> files, IdOrder order, Roles named, Optional<Input> labelFile)
            throws IOException {
        List<String> notices = new ArrayList<>();
        List<Thing> things = things(files, order, notices);
        Limits.ROWS
                .named("the number of paired rows in " + files.get(0).file.input)
                .check(things.size());
        List<int[]> rows = IntStream.range(0, files.size())
                .mapToObj(v -> things.stream()
                        .mapToInt(thing -> thing.rows.get(v).orElse(-1))
                        .toArray())
                .toList();
        int withIds = IntStream.range(0, files.size())
                .filter(k -> order.column(k) >= 0)
                .findFirst()
                .orElse(0);
        List<String> ids = reading.id.isPresent()
                ? things.stream().map(Thing::id).toList()
                : Arrays.stream(rows.get(withIds))
                        .mapToObj(files.get(withIds)::id)
                        .toList();
        List<ViewData> views = views(files, rows, notices);
        RoleColumns columns = new RoleColumns(reading, files, rows, ids);
        Study study = Study.PLAIN.withIds(reading.id.isPresent() ? ids : List.of());
        if (named.group().isPresent()) {
            study = study.grouped(
                    columns.words(named.group().get(), named),
                    Words.quoted(named.group().get()),
                    notices);
        }
        Map<String, List<String>> covariates = new LinkedHashMap<>();
        for (String name : named.removed()) {
            covariates.put(name, columns.words(name, named));
        }
        Dataset data = new Dataset(views, Labels.none(things.size()), study.removing(covariates, notices), notices);
        if (labelFile.isPresent()) {
            return data.labelled(
                    new LabelFile(labelFile.get(), reading, InputFile::label, columns.skipped).labels(ids, notices),
                    labelFile.get().toString());
        }
        return named.label().isEmpty()
                ? data
                : data.labelled(
                        columns.labels(named.label().get()),
                        "the column " + Words.quoted(named.label().get()));
    }

    private List<Thing> things(List<ViewFile> files, IdOrder order, List<String> notices) throws IOException {
        List<Thing> things = new ArrayList<>();
        Pairing.Sink<Integer> sink = (id, rows) -> things.add(new Thing(id, rows));
        if (reading.id.isEmpty()) {
            notices.addAll(Pairing.byPosition(
                    files, order, () -> files.stream().map(file -> file.blanks).toList(), sink));
            noteSkipped(things, files, notices);
            return things;
        }
        Pairing.byId(files, sink);
        noteUnmatched(things, files, notices);
        if (keepOrder) {
            return inOrder(things, files.size());
        }
        things.sort(Comparator.<Thing>comparingInt(thing -> thing.id.length()).thenComparing(Thing::id));
        return things;
    }

    /** A thing that the earlier files lack follows the one that it follows in its own. */
    private static List<Thing> inOrder(List<Thing> things, int files) {
        List<Thing> ordered = List.of();
        for (int v = 0; v < files; v++) {
            int file = v;
            List<Thing> own = things.stream()
                    .filter(thing -> thing.rows.get(file).isPresent())
                    .sorted(Comparator.comparing(thing -> thing.rows.get(file).orElseThrow()))
                    .toList();
            List<Thing> merged = new ArrayList<>();
            Map<String, List<Thing>> followers = new HashMap<>();
            List<Thing> next = merged;
            for (Thing thing : own) {
                if (thing.rows.subList(0, v).stream().allMatch(Optional::isEmpty)) {
                    next.add(thing);
                } else {
                    next = new ArrayList<>();
                    followers.put(thing.id, next);
                }
            }
            for (Thing thing : ordered) {
                merged.add(thing);
                merged.addAll(followers.getOrDefault(thing.id, List.of()));
            }
            ordered = merged;
        }
        return ordered;
    }

    private static List<ViewData> views(List<ViewFile> files, List<int[]> rows, List<String> notices) {
        List<Map<Feature, ColumnCells>> features = IntStream.range(0, files.size())
                .parallel()
                .mapToObj(v -> files.get(v).features(rows.get(v)))
                .toList();
        CopiedColumns copies = new CopiedColumns(features);
        IntStream.range(0, files.size()).forEach(v -> files.get(v).dropCopies(features.get(v), copies.in(v)));
        files.forEach(file -> notices.addAll(file.notices()));
        return IntStream.range(0, files.size())
                .mapToObj(v -> files.get(v).view(features.get(v), rows.get(v)))
                .toList();
    }

    /** Those before the last thing move the later ones up. */
    private static void noteSkipped(List<Thing> things, List<ViewFile> files, List<String> notices) {
        int last = things.isEmpty()
                ? 0
                : things.get(things.size() - 1).rows.stream()
                        .flatMap(Optional::stream)
                        .reduce(0, Math::max);
        long skipped = ViewFile.emptyInAll(files).stream().filter(i -> i < last).count();
        if (skipped > 0) {
            notices.add(
                    "left out " + skipped
                            + " rows that are empty in every view, so the assignments have none for them; write NA in a row to keep its place");
        }
    }

    /** An id that only one file has may be a slip of the pen. */
    private static void noteUnmatched(List<Thing> things, List<ViewFile> files, List<String> notices) {
        Predicate<Thing> isAlone =
                thing -> thing.rows.stream().filter(Optional::isPresent).count() == 1;
        IntFunction<List<String>> alone = v -> things.stream()
                .filter(isAlone.and(thing -> thing.rows.get(v).isPresent()))
                .map(Thing::id)
                .toList();
        if (things.stream().allMatch(isAlone)) {
            throw new IllegalArgumentException(IntStream.range(0, files.size())
                    .mapToObj(v -> files.get(v).file.input + " has " + Words.listed(alone.apply(v)))
                    .collect(Collectors.joining("; ", "no id is in two files: ", "")));
        }
        for (int v = 0; v < files.size(); v++) {
            List<String> own = alone.apply(v);
            if (!own.isEmpty()) {
                notices.add(files.get(v).file.input + ": " + own.size()
                        + " unmatched rows, whose ids no other file has: " + Words.listed(own));
            }
        }
    }
}
