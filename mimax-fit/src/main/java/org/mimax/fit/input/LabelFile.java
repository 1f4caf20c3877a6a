package org.mimax.fit.input;

import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.mimax.fit.table.Labels;
import org.mimax.fit.table.Words;

/** A file with a class name, or nothing, for each row. */
public record LabelFile(Path path, Reading reading) {
    private static final Pattern TITLE = Pattern.compile("(?i)(labels?|class(es)?|category|group|target|y)");

    /** For rows with the given ids, which are empty if they pair by position. */
    public Labels labels(List<String> ids, List<String> notices) throws IOException {
        Labels labels =
                Labels.of(reading.id.isPresent() ? byId(reading.id.get(), ids, notices) : byPosition(ids.size()));
        if (labels.rows.length == 0) {
            throw new IllegalArgumentException(path + ": it labels none of the rows");
        }
        return labels;
    }

    /** Only the rows that have a label need to be there. */
    private List<String> byId(String idName, List<String> ids, List<String> notices) throws IOException {
        Map<String, Line> lines = new LinkedHashMap<>();
        try (InputFile file = InputFile.open(path, withHeader(true), Set.of(idName))) {
            int id = file.idColumn(idName);
            List<Line> all = file.rows().toList();
            int label = labelColumn(file, file.names(), all, id);
            for (Line line : all) {
                Line earlier = line.isBlank() ? null : lines.putIfAbsent(file.id(line, id), line);
                if (earlier != null) {
                    throw file.repeatedId(line.number(), id, line.get(id), earlier.number());
                }
            }
            List<String> labels = ids.stream()
                    .map(own -> Optional.ofNullable(lines.remove(own))
                            .map(line -> name(line, label))
                            .orElse(""))
                    .toList();
            if (!lines.isEmpty()) {
                notices.add(path + ": left out " + lines.size() + " labels of unmatched ids: "
                        + Words.listed(lines.keySet()));
            }
            return labels;
        }
    }

    /** An empty line is a row without a label, so only the number of lines can show whether the first is a header. */
    private List<String> byPosition(int rows) throws IOException {
        try (InputFile file = InputFile.open(path, withHeader(false), Set.of())) {
            List<Line> lines = file.rows().toList();
            if (lines.isEmpty()) {
                throw file.complaint("it is empty");
            }
            Line first = lines.get(0);
            int label = labelColumn(
                    file,
                    first.cells(),
                    lines,
                    first.cells().size() == 2 && first.get(0).isEmpty() ? 0 : -1);
            boolean recurs =
                    lines.stream().skip(1).anyMatch(line -> line.get(label).equals(first.get(label)));
            boolean header = TITLE.matcher(first.get(label)).matches()
                    ? !recurs
                    : lines.size() > rows && !recurs && !first.isBlank();
            List<String> labels = lines.stream()
                    .skip(header ? 1 : 0)
                    .map(line -> name(line, label))
                    .toList();
            if (labels.size() < rows || labels.stream().skip(rows).anyMatch(name -> !name.isEmpty())) {
                throw file.complaint("it has " + labels.size() + " rows, but the views have " + rows
                        + "; a row without a label needs an empty line or NA"
                        + reading.advice(", or join with %s", "id", "COLUMN"));
            }
            return labels.subList(0, rows);
        }
    }

    private Reading withHeader(boolean header) {
        return reading.with(copy -> copy.header = Optional.of(header));
    }

    private static String name(Line line, int column) {
        return Cells.isMissing(line.get(column)) ? "" : Normalizer.normalize(line.get(column), Normalizer.Form.NFC);
    }

    private static int labelColumn(InputFile file, List<String> names, List<Line> lines, int id) {
        int[] others = IntStream.range(0, Math.max(1, names.size()))
                .filter(j -> j != id)
                .toArray();
        int[] filled = Arrays.stream(others)
                .filter(j -> lines.stream().anyMatch(line -> !line.get(j).isEmpty()))
                .toArray();
        if (filled.length == 1) {
            return filled[0];
        }
        return others.length == 1
                ? others[0]
                : Arrays.stream(others)
                        .filter(j -> TITLE.matcher(names.get(j)).matches())
                        .findFirst()
                        .orElseThrow(
                                () -> file.complaint("it must have one column of labels, or one named 'label', but has "
                                        + Words.listed(names)));
    }
}
