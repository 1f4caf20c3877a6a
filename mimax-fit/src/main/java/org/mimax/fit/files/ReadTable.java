package org.mimax.fit.files;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.mimax.data.InlierRange;
import org.mimax.fit.search.ColumnScale;

/** One file, read whole. */
final class ReadTable {
    final CsvFile file;
    final BlankRows blanks;

    /** Each id's row, in the order of the file. */
    final Map<String, Integer> ids = new LinkedHashMap<>();

    /** The names of the columns that are left out, by the reason. */
    private final Map<String, List<String>> leftOut = new LinkedHashMap<>();

    private final Selection selection;
    private final List<Column> columns = new ArrayList<>();
    private final List<Long> lineNumbers = new ArrayList<>();

    ReadTable(CsvFile file, Selection selection) {
        this.file = file;
        this.selection = selection;
        blanks = new BlankRows(file.path);
        int id = selection.id().map(file::idColumn).orElse(-1);
        for (int j = 0; j < file.names().size(); j++) {
            if (j != id && !Selection.has(selection.ignored(), file.names().get(j))) {
                columns.add(new Column(file.names().get(j), j));
            }
        }
        for (Optional<Line> next = file.next(); next.isPresent(); next = file.next()) {
            Line line = next.get();
            if (lineNumbers.size() == Limits.MOST_ROWS) {
                throw file.complaint("it has more than " + Limits.MOST_ROWS + " rows, which is the limit");
            }
            if (id >= 0 && !line.isBlank()) {
                addId(line, id);
            }
            blanks.add(line);
            lineNumbers.add(line.number());
            columns.forEach(column -> column.add(file, line));
        }
        if (lineNumbers.isEmpty()) {
            throw file.complaint("it has no rows");
        }
    }

    private void addId(Line line, int column) {
        Integer earlier = ids.putIfAbsent(file.id(line, column), lineNumbers.size());
        if (earlier != null) {
            throw file.repeatedId(line.number(), column, line.get(column), lineNumbers.get(earlier));
        }
    }

    /** The features of the given rows, from the columns that can say anything. */
    Map<Feature, double[]> features(int[] rows) {
        Map<Feature, double[]> features = new LinkedHashMap<>();
        for (Column column : columns) {
            Optional<String> objection = isAskedFor(column.name) ? Optional.empty() : column.objection(file);
            Map<Feature, double[]> own = objection.isPresent() ? Map.of() : column.take(file, rows);
            if (own.values().stream().anyMatch(cells -> ColumnScale.varies(InlierRange.of(cells)))) {
                features.putAll(own);
            } else {
                leaveOut(column.name, objection.orElse("constant"));
            }
        }
        return features;
    }

    boolean isAskedFor(String name) {
        return Selection.has(selection.used(), name);
    }

    void leaveOut(String name, String reason) {
        leftOut.computeIfAbsent(reason, absent -> new ArrayList<>()).add(name);
    }

    List<String> notices() {
        Stream<String> unnamed = file.hasHeader()
                ? Stream.empty()
                : Stream.of(file.path + ": it has no header, so its columns are numbered; --header yes overrules that");
        return Stream.concat(
                        unnamed,
                        leftOut.entrySet().stream()
                                .map(entry -> file.path + ": left out " + CsvFile.listed(entry.getValue()) + " ("
                                        + entry.getKey() + ")"))
                .toList();
    }

    Dataset.ViewData view(Map<Feature, double[]> features, int[] rows) {
        if (features.isEmpty()) {
            throw new IllegalArgumentException(file.path + " has no column left to learn from; --use COLUMN keeps one\n"
                    + String.join("\n", notices()));
        }
        long[] lines = Arrays.stream(rows).mapToLong(i -> lineNumbers.get(i)).toArray();
        return new Dataset.ViewData(
                file.path.toString(),
                List.copyOf(features.keySet()),
                features.values().toArray(double[][]::new),
                file.names().size(),
                file.hasHeader(),
                i -> "line " + lines[i]);
    }
}
