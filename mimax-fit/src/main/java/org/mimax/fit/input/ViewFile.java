package org.mimax.fit.input;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mimax.fit.table.ColumnCells;
import org.mimax.fit.table.Feature;
import org.mimax.fit.table.Limits;
import org.mimax.fit.table.ViewData;
import org.mimax.fit.table.Words;

/** One view's file, read whole. To the pairing, a row is its number. */
final class ViewFile implements Pairing.Index<Integer> {
    final InputFile file;
    final BlankRows blanks;

    /** Each row's label, if the file has their column. */
    final List<String> labels = new ArrayList<>();

    /** The same for each column of the study that it has. */
    final Map<String, List<String>> roles = new LinkedHashMap<>();

    private final Roles given;
    private final int id;
    private final int label;
    private final List<String> mixed = new ArrayList<>();

    /** The ids in the order of the rows, and each one's row. */
    private final List<String> ids = new ArrayList<>();

    private final Map<String, Integer> rowOfId = new HashMap<>();

    /** The names of the columns that are left out, by the reason. */
    private final Map<String, List<String>> leftOut = new LinkedHashMap<>();

    private final List<Column> columns = new ArrayList<>();
    private final SparseColumns sparse;
    private long[] lines = new long[16];
    private int size;
    private int paired;

    /** Without a join, the ids are those of a column that only seems to have some, or −1. */
    ViewFile(InputFile file, Roles given, int seemingIds, int expectedRows) {
        this.file = file;
        this.given = given;
        blanks = new BlankRows(file);
        id = file.reading.id.map(file::idColumn).orElse(seemingIds);
        label = given.label().map(name -> file.column(name).orElse(-1)).orElse(-1);
        given.ofStudy().stream()
                .filter(name -> file.column(name).isPresent())
                .forEach(name -> roles.put(name, new ArrayList<>()));
        sparse = new SparseColumns(file);
        kept(file.isSparse() ? 0 : file.names().size()).forEach(j -> columns.add(new Column(file, j, expectedRows)));
        file.rows().forEachOrdered(this::add);
        if (size == 0) {
            throw file.complaint("it has no rows"
                    + (file.reading.encoding.equals(StandardCharsets.UTF_8)
                            ? ""
                            : " when it is read as " + file.reading.encoding));
        }
    }

    /** The positions up to an end whose columns may be features. */
    private IntStream kept(int end) {
        return IntStream.range(file.firstColumn(), end)
                .filter(j -> (j != id || file.reading.id.isEmpty())
                        && !file.reading.ignores(file.names().get(j)));
    }

    private void add(Line line) {
        if (size == Limits.MOST_ROWS) {
            throw file.complaint("it has more than " + Limits.MOST_ROWS + " rows, which is the limit");
        }
        if (id >= 0) {
            Integer earlier =
                    line.isBlank() || file.reading.id.isEmpty() ? null : rowOfId.putIfAbsent(file.id(line, id), size);
            if (earlier != null) {
                throw file.repeatedId(line.number(), id, line.get(id), lines[earlier]);
            }
            ids.add(line.get(id));
        }
        if (label >= 0) {
            labels.add(file.label(line, label).intern());
        }
        roles.forEach((name, cells) -> cells.add(
                given.cell(name).of(file, line, file.column(name).orElseThrow()).intern()));
        blanks.add(line);
        lines = size < lines.length ? lines : Arrays.copyOf(lines, 2 * size);
        lines[size++] = line.number();
        columns.forEach(column -> column.add(line));
        if (line.cells() instanceof SparseCells cells) {
            sparse.add(cells);
        }
    }

    /** The places of the rows that pairing by position passes over. */
    static Set<Integer> emptyInAll(List<ViewFile> files) {
        IntPredicate isEmpty = i -> files.stream().noneMatch(view -> view.blanks.isFilled(i));
        int end = files.stream().mapToInt(view -> view.size).max().orElse(0);
        return IntStream.range(0, end).filter(isEmpty).boxed().collect(Collectors.toSet());
    }

    /** Empty if the file has none, or for −1, which is an absent row. */
    String id(int row) {
        return ids.isEmpty() || row < 0 ? "" : ids.get(row);
    }

    @Override
    public Optional<Pairing.Row<Integer>> next() {
        return paired == size
                ? Optional.empty()
                : Optional.of(
                        new Pairing.Row<>(id(paired), Optional.of(paired++).filter(blanks::isFilled)));
    }

    @Override
    public Optional<Integer> find(String id) {
        return Optional.ofNullable(rowOfId.get(id));
    }

    /** The features of the given rows, among which −1 is an absent one, from the columns that can say anything. */
    Map<Feature, ColumnCells> features(int[] rows) {
        Map<Feature, ColumnCells> features = new LinkedHashMap<>();
        for (Column column : columns) {
            Optional<String> objection = file.reading.uses(column.name) ? Optional.empty() : column.objection();
            Map<Feature, ColumnCells> own = objection.isPresent() ? Map.of() : column.take(rows);
            if (own.values().stream().anyMatch(ColumnCells::varies)) {
                features.putAll(own);
                if (column.mixesWordsAndNumbers()) {
                    mixed.add(column.name);
                }
            } else {
                leaveOut(column.name, objection.orElse("constant"));
            }
        }
        if (file.isSparse()) {
            List<ColumnCells> all = sparse.take(rows);
            kept(all.size()).forEach(j -> {
                if (all.get(j).varies()) {
                    features.put(
                            new Feature(file.names().get(j), j - file.firstColumn(), Optional.empty()), all.get(j));
                } else {
                    leaveOut(file.names().get(j), "constant");
                }
            });
        }
        return features;
    }

    /** Takes out the columns that another view has too, unless they were asked for. */
    void dropCopies(Map<Feature, ColumnCells> features, Set<String> copies) {
        copies.removeIf(file.reading::uses);
        copies.forEach(name -> leaveOut(name, "the same in another view"));
        features.keySet().removeIf(feature -> copies.contains(feature.column()));
    }

    private void leaveOut(String name, String reason) {
        leftOut.computeIfAbsent(reason, absent -> new ArrayList<>()).add(name);
    }

    List<String> notices() {
        List<String> notices = file.notices();
        if (file.lacksHeader()) {
            notices.add("it has no header, so its columns are numbered"
                    + file.reading.advice("; %s overrules that", "header", true));
        }
        if (!mixed.isEmpty()) {
            notices.add("took every cell for a word, numbers too, in " + Words.listed(mixed));
        }
        leftOut.forEach((reason, names) -> notices.add("left out " + Words.listed(names) + " (" + reason + ")"));
        return notices.stream().map(notice -> file.name() + ": " + notice).toList();
    }

    ViewData view(Map<Feature, ColumnCells> features, int[] rows) {
        if (features.isEmpty()) {
            throw new IllegalArgumentException(file.name() + " has no column left to learn from"
                    + file.reading.advice("; %s keeps one", "use", "COLUMN") + "\n" + String.join("\n", notices()));
        }
        long[] places = Arrays.stream(rows).mapToLong(i -> i < 0 ? 0 : lines[i]).toArray();
        return new ViewData(
                new ViewData.Source(file.name(), file.ownNames().size(), file.hasHeader(), i -> file.place(places[i])),
                List.copyOf(features.keySet()),
                List.copyOf(features.values()));
    }
}
