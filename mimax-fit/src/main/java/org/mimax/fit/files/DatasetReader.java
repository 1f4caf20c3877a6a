package org.mimax.fit.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.data.Cellwise;
import org.mimax.data.Memory;

/** Reads files, pairs their rows, and keeps the columns that a fit can use. */
public record DatasetReader(Dialect dialect, Selection selection, boolean ordered) {
    /** The first lines may be shorter than the rest, so only this share of an estimate is held against a file. */
    private static final double CAUTION = 0.7;

    public Dataset read(List<Path> paths, Optional<Path> labelFile) throws IOException {
        Limits.VIEWS.check(paths.size());
        List<ReadTable> tables = tables(paths);
        List<String> notices = new ArrayList<>();
        List<String> ids = selection.id().isPresent() ? sharedIds(tables, notices) : List.of();
        List<int[]> rows = selection.id().isPresent()
                ? tables.stream()
                        .map(table -> ids.stream()
                                .mapToInt(id -> Objects.requireNonNull(table.ids.get(id)))
                                .toArray())
                        .toList()
                : BlankRows.paired(tables.stream().map(table -> table.blanks).toList());
        Limits.ROWS.named("the number of paired rows in " + paths.get(0)).check(rows.get(0).length);
        List<Map<Feature, double[]>> features = IntStream.range(0, paths.size())
                .parallel()
                .mapToObj(v -> tables.get(v).features(rows.get(v)))
                .toList();
        dropCopies(tables, features);
        tables.forEach(table -> notices.addAll(table.notices()));
        List<Dataset.ViewData> views = IntStream.range(0, paths.size())
                .mapToObj(v -> tables.get(v).view(features.get(v), rows.get(v)))
                .toList();
        List<String> labels = List.of();
        if (labelFile.isPresent()) {
            LabelFile reader = new LabelFile(labelFile.get(), dialect);
            labels = selection.id().isPresent()
                    ? reader.byId(selection.id().get(), ids, notices)
                    : reader.byPosition(rows.get(0).length);
            if (labels.stream().allMatch(String::isEmpty)) {
                throw new IllegalArgumentException(labelFile.get() + ": it labels none of the rows");
            }
        }
        return new Dataset(views, labels, notices);
    }

    private List<ReadTable> tables(List<Path> paths) throws IOException {
        List<CsvFile> files = new ArrayList<>();
        try {
            double bytes = 0;
            for (Path path : paths) {
                CsvFile file = CsvFile.open(
                        path,
                        dialect,
                        selection.id().map(id -> Set.of(Cells.folded(id))).orElse(Set.of()));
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
            for (String name : Stream.concat(selection.ignored().stream(), selection.used().stream())
                    .toList()) {
                if (files.stream().allMatch(file -> file.column(name).isEmpty())) {
                    throw new IllegalArgumentException(
                            "no file has the column " + Cells.quoted(name) + " that --ignore or --use names");
                }
            }
            return files.parallelStream()
                    .map(file -> new ReadTable(file, selection))
                    .toList();
        } finally {
            for (CsvFile file : files) {
                file.close();
            }
        }
    }

    /** Sorted, so that no file's order matters; rows in time order keep that of the first file. */
    private List<String> sharedIds(List<ReadTable> tables, List<String> notices) {
        Predicate<String> isShared = id -> tables.stream().allMatch(table -> table.ids.containsKey(id));
        List<String> shared = new ArrayList<>(
                tables.get(0).ids.keySet().stream().filter(isShared).toList());
        if (shared.isEmpty()) {
            throw new IllegalArgumentException("no id is in all files: "
                    + tables.stream()
                            .map(table -> table.file.path + " has " + CsvFile.listed(List.copyOf(table.ids.keySet())))
                            .collect(Collectors.joining("; ")));
        }
        for (ReadTable table : tables) {
            List<String> unmatched =
                    table.ids.keySet().stream().filter(isShared.negate()).toList();
            if (!unmatched.isEmpty()) {
                notices.add(table.file.path + ": left out " + unmatched.size()
                        + " unmatched rows, whose ids another file lacks: " + CsvFile.listed(unmatched));
            }
        }
        if (!ordered) {
            shared.sort(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
        }
        return shared;
    }

    /** A column that is the same in two views would be shared perfectly, and hide all else. */
    private static void dropCopies(List<ReadTable> tables, List<Map<Feature, double[]>> features) {
        Map<List<Cellwise>, Map<Integer, List<Feature>>> owners = new LinkedHashMap<>();
        for (int v = 0; v < tables.size(); v++) {
            Map<Feature, double[]> own = features.get(v);
            for (List<Feature> column : own.keySet().stream()
                    .collect(Collectors.groupingBy(Feature::position, TreeMap::new, Collectors.toList()))
                    .values()) {
                List<Cellwise> cells = column.stream()
                        .map(feature -> new Cellwise(Objects.requireNonNull(own.get(feature))))
                        .toList();
                owners.computeIfAbsent(cells, absent -> new TreeMap<>())
                        .computeIfAbsent(v, absent -> new ArrayList<>())
                        .addAll(column);
            }
        }
        owners.values().stream()
                .filter(views -> views.size() > 1)
                .forEach(views -> views.forEach((v, copies) -> {
                    List<Feature> unwanted = copies.stream()
                            .filter(feature -> !tables.get(v).isAskedFor(feature.column()))
                            .toList();
                    unwanted.forEach(features.get(v)::remove);
                    unwanted.stream()
                            .map(Feature::column)
                            .distinct()
                            .forEach(name -> tables.get(v).leaveOut(name, "the same in another view"));
                }));
    }
}
