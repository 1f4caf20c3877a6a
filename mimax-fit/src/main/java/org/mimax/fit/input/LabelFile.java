package org.mimax.fit.input;

import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.fit.table.Words;

/**
 * A file with a class name or another cell, or nothing, for each row.
 *
 * @param skipped the places of the rows that are empty in every view, for which a file with a header may have rows too
 */
public record LabelFile(Input input, Reading reading, Cell cell, Set<Integer> skipped) {
    /** What is made of a cell. */
    interface Cell {
        String of(InputFile file, Line line, int column);
    }

    public LabelFile(Input input, Reading reading) {
        this(input, reading, InputFile::label, Set.of());
    }

    private static final Pattern TITLE = Pattern.compile("(?i)(labels?|class(es)?|category|group|target|y)");

    /** For rows with the given ids, which without a join are a guess, or empty. */
    public List<String> labels(List<String> ids, List<String> notices) throws IOException {
        boolean named = reading.id.isPresent() || reading.labelColumn.isPresent();
        Reading own = reading.with(copy -> copy.header = Optional.of(named));
        try (InputFile file = InputFile.open(
                input,
                own,
                Stream.concat(reading.id.stream(), reading.labelColumn.stream()).toList())) {
            List<Line> lines = file.rows().toList();
            if (lines.isEmpty() && (!named || file.names().isEmpty())) {
                throw file.complaint("it is empty");
            }
            return reading.id.isPresent() ? byId(file, lines, ids, notices) : byPosition(file, lines, ids, notices);
        }
    }

    private boolean isMetadata() {
        return reading.metadata.equals(Optional.of(input));
    }

    /** Only the rows that have a label need to be there. */
    private List<String> byId(InputFile file, List<Line> all, List<String> ids, List<String> notices) {
        int id = file.idColumn(reading.id.orElseThrow());
        int label = labelColumn(file, file.names(), all, id, notices);
        Map<String, Line> lines = new LinkedHashMap<>();
        for (Line line : all) {
            Line earlier = line.isBlank() ? null : lines.putIfAbsent(file.id(line, id), line);
            if (earlier != null) {
                throw file.repeatedId(line.number(), id, line.get(id), earlier.number());
            }
        }
        if (isMetadata() && ids.stream().noneMatch(lines::containsKey)) {
            throw file.complaint("it has none of the views' ids, such as " + Words.quoted(ids.get(0))
                    + (lines.isEmpty() ? "" : "; its own are " + Words.listed(lines.keySet())));
        }
        List<String> labels = ids.stream()
                .map(own -> Optional.ofNullable(lines.remove(own))
                        .map(line -> cell.of(file, line, label))
                        .orElse(""))
                .toList();
        if (!lines.isEmpty()) {
            notices.add(
                    input + ": left out " + lines.size() + " labels of unmatched ids: " + Words.listed(lines.keySet()));
        }
        return labels;
    }

    /** An empty line is a row without a label, so only the number of lines can show whether the first is a header. */
    private List<String> byPosition(InputFile file, List<Line> all, List<String> ids, List<String> notices) {
        int rows = ids.size();
        boolean isLonger = file.hasHeader() && !all.stream().skip(rows).allMatch(Line::isBlank);
        List<Line> lines = IntStream.range(0, all.size())
                .filter(i -> !(isLonger && skipped.contains(i)))
                .mapToObj(all::get)
                .toList();
        List<String> first = file.hasHeader() ? file.names() : lines.get(0).cells();
        int label = labelColumn(
                file, first, lines, first.size() == 2 && first.get(0).isEmpty() ? 0 : -1, notices);
        boolean header = !file.hasHeader()
                && lines.stream()
                        .skip(1)
                        .noneMatch(line -> line.get(label).equals(lines.get(0).get(label)))
                && (TITLE.matcher(lines.get(0).get(label)).matches()
                        || (lines.size() > rows && !lines.get(0).isBlank()));
        List<String> labels = lines.stream()
                .skip(header ? 1 : 0)
                .map(line -> cell.of(file, line, label))
                .toList();
        if (labels.size() < rows
                || labels.stream().skip(rows).anyMatch(name -> !name.isEmpty())
                || (isMetadata() && !lines.stream().skip(rows).allMatch(Line::isBlank))) {
            int passed = all.size() - lines.size();
            throw file.complaint("it has " + (labels.size() + passed) + " rows, but the views have " + (rows + passed)
                    + (isMetadata() ? "; give it one for each" : "; a row without a label needs an empty line or NA")
                    + reading.advice(", or join with %s", "id", "COLUMN"));
        }
        List<Line> paired = lines.subList(header ? 1 : 0, lines.size()).subList(0, rows);
        IntStream.range(0, first.size()).filter(j -> j != label).forEach(j -> checkOrder(file, paired, j, ids));
        return labels.subList(0, rows);
    }

    private void checkOrder(InputFile file, List<Line> lines, int column, List<String> ids) {
        List<String> own = lines.stream().map(line -> line.get(column)).toList();
        if (!own.equals(ids) && new HashSet<>(own).equals(new HashSet<>(ids))) {
            throw file.complaint("its column " + (column + 1) + " has the ids of the views, but in a different order"
                    + reading.advice("; join them with %s", "id", "COLUMN"));
        }
    }

    /** The one that was named; or else the only one that is filled, that has a name such as "label", or that varies. */
    private int labelColumn(InputFile file, List<String> names, List<Line> lines, int id, List<String> notices) {
        if (reading.labelColumn.isPresent()) {
            return file.column(reading.labelColumn.get(), "of labels");
        }
        if (id >= 0 && names.size() == 1) {
            throw file.complaint("it has no column of labels beside its ids");
        }
        List<Integer> others = IntStream.range(0, Math.max(1, names.size()))
                .filter(j -> j != id)
                .boxed()
                .toList();
        List<Integer> filled = others.stream()
                .filter(j -> lines.stream().anyMatch(line -> !line.get(j).isEmpty()))
                .toList();
        if (filled.size() == 1 || others.size() == 1) {
            return (filled.size() == 1 ? filled : others).get(0);
        }
        Optional<Integer> titled = others.stream()
                .filter(j -> TITLE.matcher(names.get(j)).matches())
                .findFirst();
        List<Integer> varied = filled.stream()
                .filter(j -> lines.stream()
                                .skip(file.hasHeader() ? 0 : 1)
                                .map(line -> file.label(line, j))
                                .filter(cell -> !cell.isEmpty())
                                .distinct()
                                .count()
                        > 1)
                .toList();
        if (titled.isEmpty() && varied.size() != 1) {
            throw file.complaint(
                    "any of " + Words.listed(others.stream().map(names::get).toList()) + " may have the labels"
                            + reading.advice("; say which with %s", "labelColumn", "COLUMN"));
        }
        return titled.orElseGet(() -> {
            notices.add(input + ": took the labels from " + Words.quoted(names.get(varied.get(0)))
                    + ", the only column that varies" + reading.advice("; %s names another", "labelColumn", "COLUMN"));
            return varied.get(0);
        });
    }
}
