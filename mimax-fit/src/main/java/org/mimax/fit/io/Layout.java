package org.mimax.fit.io;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.fit.table.Header;
import org.mimax.fit.table.MissingValues;
import org.mimax.fit.table.ReadOptions;

/**
 * Where the table stands in a grid, as the grid's first lines show.
 *
 * @param header its lines, cut to the table's columns; none if there is no header
 * @param size how many cells a whole line has
 * @param from the first column of the table, counting from 0
 * @param to the first column beyond it, where only notes stand
 * @param firstLine the number of the first line that can hold data
 * @param sample the first lines of data, cut to the table's columns
 */
record Layout(List<Line> header, int size, int from, int to, int firstLine, List<Line> sample) {
    /** Finds the table among the first lines that are not blank. */
    static Layout of(List<Line> head, ReadOptions options) {
        List<Line> lines = withoutComments(head);
        int size = commonestSize(lines);
        List<Line> full = lines.stream()
                .filter(line -> line.size() >= size - 1 && !line.get(0).matches("(?i)sep=.?"))
                .toList();
        List<Line> untitled = full.stream().filter(line -> line.filled() > 1).toList();
        int from = (int) IntStream.range(0, untitled.isEmpty() ? 0 : size - 1)
                .takeWhile(j -> filled(untitled, j) == 0)
                .count();
        int to = IntStream.range(from + 1, size)
                .filter(gap -> filled(full, gap) == 0
                        && IntStream.range(gap, size).allMatch(j -> 2 * filled(full, j) < full.size()))
                .findFirst()
                .orElse(size);
        List<Line> cut = full.stream()
                .map(line -> line.slice(from, to < size ? to : line.size()))
                .filter(line -> !line.isBlank())
                .toList();
        List<Line> header = options.header.orElse(true)
                ? new HeaderSearch(cut, to - from, options).find(commentedHeader(head, lines, size))
                : List.of();
        if (header.isEmpty()) {
            // What stands above the first full line of a wider table is a title.
            List<Line> data = lines.stream()
                    .dropWhile(line ->
                            line.size() < size || (size > 1 && line.filled() == 1 && MissingValues.isWord(line.get(0))))
                    .toList();
            return new Layout(
                    header,
                    size,
                    0,
                    size,
                    data.isEmpty() || size == 1 ? 1 : data.get(0).number(),
                    data);
        }
        int firstLine = header.get(header.size() - 1).number() + 1;
        List<Line> sample = lines.stream()
                .filter(line -> line.number() >= firstLine)
                .map(line -> line.slice(from, to))
                .toList();
        Line top = header.get(0);
        // R leaves out the name above the row names.
        if (top.size() == to - from - 1 && filled(sample, top.size()) > 0) {
            header = header.stream()
                    .map(line -> new Line(
                            line.number(),
                            Stream.concat(Stream.of(""), line.cells().stream()).toList()))
                    .toList();
        }
        int width = Math.max(to - from, top.filled());
        int end = width;
        // A nameless column at the end that is mostly empty is a note, or comes from a delimiter at the end of the
        // lines.
        while (end > 1 && filled(header, end - 1) == 0 && 2 * filled(sample, end - 1) < Math.max(1, sample.size())) {
            end--;
        }
        return new Layout(header, Math.max(size, from + width), from, from + end, firstLine, sample);
    }

    private static long filled(List<Line> lines, int column) {
        return lines.stream().filter(line -> !line.get(column).isEmpty()).count();
    }

    /** The last comment above the table, if it has a cell for each column: numpy and others write the header so. */
    private static Optional<Line> commentedHeader(List<Line> head, List<Line> lines, int size) {
        return head.stream()
                .takeWhile(
                        line -> !lines.isEmpty() && line.number() < lines.get(0).number())
                .reduce((earlier, later) -> later)
                .map(line -> line.get(0).equals("#") && line.size() > size ? line.slice(1, line.size()) : line)
                .filter(line -> line.size() == size);
    }

    /** Drops the comments, unless that leaves no table, as where every id starts with "#". */
    static List<Line> withoutComments(List<Line> lines) {
        List<Line> others = lines.stream().filter(line -> !line.isComment()).toList();
        return others.size() > 1
                        || (others.size() == 1 && !lines.get(lines.size() - 1).isComment())
                ? others
                : lines;
    }

    /** Of two that are as common, the greater. */
    static int commonestSize(List<Line> lines) {
        Map<Integer, Long> counts = lines.stream().collect(Collectors.groupingBy(Line::size, Collectors.counting()));
        return counts.keySet().stream()
                .max(Comparator.<Integer, Long>comparing(counts::get).thenComparing(size -> size))
                .orElse(0);
    }

    int width() {
        return to - from;
    }

    /** The further lines of a header complete a name that is empty or repeated. */
    Header names() {
        if (header.isEmpty()) {
            return Header.none(width());
        }
        List<String> top = new ArrayList<>(
                IntStream.range(0, width()).mapToObj(header.get(0)::get).toList());
        // A sheet merges the cells of a level, and so has each of its names only once.
        boolean merged = header.size() > 2 && header.get(header.size() - 1).filled() == 1;
        IntStream.range(2, merged ? width() : 0)
                .filter(j -> top.get(j).isEmpty())
                .forEach(j -> top.set(j, top.get(j - 1)));
        Set<String> repeated = Header.repeated(top);
        List<String> written = IntStream.range(0, width())
                .mapToObj(j -> top.get(j).isEmpty() || repeated.contains(top.get(j))
                        ? header.stream()
                                .skip(1)
                                .map(line -> line.get(j))
                                .collect(Collectors.joining(" ", top.get(j) + " ", ""))
                                .strip()
                        : top.get(j))
                .toList();
        List<String> bare = new ArrayList<>(written);
        bare.set(0, written.get(0).replaceFirst("^#\\s*(?=\\S)", ""));
        return Header.of(bare, from).or(() -> written);
    }
}
