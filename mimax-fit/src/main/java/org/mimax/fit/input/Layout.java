package org.mimax.fit.input;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a table is laid out, as its first lines show.
 *
 * @param names those of the header, or "column 1" and so on
 * @param headerLines how many lines the header has
 * @param firstLine the number of the first line that can hold data
 * @param sample the first lines of data
 */
public record Layout(List<String> names, int headerLines, long firstLine, List<Line> sample) {
    /** Counts a file's first lines until they can show its layout. Comments and blank lines hardly count. */
    static final class Head {
        private static final int LINES = 200;
        private static final int CHARACTERS = 1 << 15;
        private static final int LEAST_LINES = 12;
        private static final int HUGE = 1 << 21;
        private static final int LEAST_HUGE_LINES = 5;
        private static final int MOST_SKIPPED = 10_000;

        private int skipped;
        private long skippedCharacters;
        private int lines;
        private long characters;

        void add(int length, boolean saysNothing) {
            skippedCharacters += saysNothing ? length : 0;
            if (!saysNothing || ++skipped > MOST_SKIPPED || skippedCharacters > HUGE) {
                lines++;
                characters += length;
            }
        }

        boolean isEnough() {
            return lines >= LINES
                    || (lines >= LEAST_LINES && characters > CHARACTERS)
                    || (lines >= LEAST_HUGE_LINES && characters > HUGE);
        }
    }

    /** From the first lines that are not blank. Expected names, folded, tell a header from data better than anything else. */
    static Layout of(List<Line> all, Optional<Boolean> saidToHaveHeader, Set<String> expected) {
        List<Line> lines = withoutComments(all);
        int width = width(lines);
        List<Line> full = lines.stream()
                .filter(line -> line.cells().size() >= width - 1 && !line.get(0).matches("(?i)sep=.?"))
                .toList();
        List<Line> header =
                saidToHaveHeader.orElse(true) ? new HeaderSearch(full, width).header(all, expected) : List.of();
        if (header.isEmpty() && saidToHaveHeader.orElse(false)) {
            header = full.stream().limit(1).toList();
        }
        if (header.isEmpty()) {
            // What stands above the first full line of a wider table is a title.
            List<Line> data = lines.stream()
                    .dropWhile(line -> line.cells().size() < width
                            || (width > 1 && line.filled() == 1 && Cells.isWord(line.get(0))))
                    .toList();
            long first = data.isEmpty() || width == 1 ? 1 : data.get(0).number();
            return new Layout(
                    IntStream.rangeClosed(1, width).mapToObj(k -> "column " + k).toList(), 0, first, data);
        }
        long last = header.get(header.size() - 1).number();
        return new Layout(
                names(header, width, lines),
                header.size(),
                last + 1,
                lines.stream().filter(line -> line.number() > last).toList());
    }

    /** The same table with the first whole line of its header, or above it, for all of that. */
    Layout withOneHeaderLine(List<Line> head) {
        List<Line> lines = withoutComments(head);
        List<Line> above =
                lines.stream().filter(line -> line.number() < firstLine).toList();
        return IntStream.range(0, above.size())
                .filter(k -> headerLines > 0
                        && (k >= above.size() - headerLines
                                || (names.size() > 1 && above.get(k).filled() == names.size())))
                .mapToObj(k -> new Layout(
                        names(List.of(above.get(k)), width(lines), lines),
                        1,
                        above.get(k).number() + 1,
                        lines.subList(k + 1, lines.size())))
                .findFirst()
                .orElse(this);
    }

    /** For a column of ids and then so many others, whose names, if any, the format gives apart from the rows. */
    static Layout afterIds(List<String> given, int width, List<Line> sample) {
        List<String> own =
                names(List.of(new Line(0, given.isEmpty() ? Collections.nCopies(width, "") : given)), width, sample);
        return new Layout(Stream.concat(Stream.of("id"), own.stream()).toList(), given.isEmpty() ? 0 : 1, 1, sample);
    }

    /** Unless they leave no table, as where every id starts with the sign. */
    static List<Line> withoutComments(List<Line> lines) {
        List<Line> others = lines.stream().filter(line -> !line.isComment()).toList();
        return others.size() > 1
                        || (others.size() == 1 && !lines.get(lines.size() - 1).isComment())
                ? others
                : lines;
    }

    /** The commonest number of cells; of two as common, the greater. */
    static int width(List<Line> lines) {
        Map<Integer, Long> counts = lines.stream()
                .collect(Collectors.groupingBy(line -> line.cells().size(), Collectors.counting()));
        return counts.keySet().stream()
                .max(Comparator.<Integer, Long>comparing(counts::get).thenComparing(size -> size))
                .orElse(0);
    }

    /**
     * A header that is one name short is R's, which leaves out that of the row names; or else the rows end in a delimiter.
     * Its further lines complete a name that is empty or repeated.
     */
    private static List<String> names(List<Line> header, int width, List<Line> lines) {
        Line top = header.get(0);
        int shift = top.cells().size() == width - 1
                        && !lines.stream().allMatch(line -> line.get(width - 1).isEmpty())
                ? 1
                : 0;
        Map<String, Long> uses =
                top.cells().stream().collect(Collectors.groupingBy(cell -> cell, Collectors.counting()));
        Map<String, Integer> seen = new HashMap<>();
        return IntStream.range(0, Math.max(width, top.filled()))
                .mapToObj(j -> {
                    String given = j < shift ? "" : top.get(j - shift);
                    if (j >= shift && (given.isEmpty() || uses.getOrDefault(given, 0L) > 1)) {
                        given = header.stream()
                                .map(line -> line.get(j - shift))
                                .collect(Collectors.joining(" "))
                                .strip();
                    }
                    String name =
                            given.isEmpty() ? "column " + (j + 1) : j == 0 ? given.replaceFirst("^#\\s+", "") : given;
                    int count = seen.merge(name, 1, Integer::sum);
                    return count == 1 ? name : name + " (" + count + ")";
                })
                .toList();
    }
}
