package org.mimax.fit.input;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.fit.table.Words;

/** Finds the header among the first full lines of a table. */
final class HeaderSearch {
    /** A first row that rises steadily over so many columns, where no other does, is a header of wavelengths or years. */
    static final int RISING_HEADER = 8;

    private static final Pattern WHOLE = Pattern.compile("-?\\d+");

    private final List<Line> lines;
    private final int width;

    /** The columns that are mostly numbers further down. */
    private final int[] numeric;

    HeaderSearch(List<Line> lines, int width) {
        this.lines = lines;
        this.width = width;
        List<Line> later = lines.subList(lines.size() / 2, lines.size());
        numeric = IntStream.range(0, width)
                .filter(j -> count(later.stream().map(line -> line.get(j)), Numbers::isNumber)
                        > count(later.stream().map(line -> line.get(j)), Cells::isWord))
                .toArray();
    }

    private static long count(Stream<String> cells, Predicate<String> kind) {
        return cells.filter(kind).count();
    }

    /** Its lines; none if there is no header. Takes the first lines with their comments, since numpy writes the header as one. */
    List<Line> header(List<Line> all, Set<String> expected) {
        // The line on which pandas names the index has nothing else.
        int top = IntStream.range(0, lines.size())
                .filter(i -> 2
                                * count(
                                        lines.get(i).cells().stream(),
                                        cell -> expected.contains(Words.folded(cell)) && Cells.isWord(cell))
                        > expected.size())
                .filter(i -> i == 0
                        || lines.get(i).filled() > 1
                        || lines.get(i - 1).filled() <= 1
                        || !lines.get(i - 1).get(0).isEmpty())
                .findFirst()
                .orElseGet(() -> numeric.length == 0 ? ofWords() : ofNumbers());
        if (top < 0) {
            return all.stream()
                    .takeWhile(line ->
                            !lines.isEmpty() && line.number() < lines.get(0).number())
                    .reduce((earlier, later) -> later)
                    .filter(Line::isComment)
                    .map(line -> line.get(0).equals("#") && line.cells().size() > width
                            ? new Line(
                                    line.number(),
                                    line.cells().subList(1, line.cells().size()))
                            : line)
                    .filter(line -> line.cells().size() == width)
                    .stream()
                    .toList();
        }
        int end = top + 1;
        while (end < lines.size() - 1 && continuesHeader(top, end)) {
            end++;
        }
        return lines.subList(top, end);
    }

    /** A line of units or of further names, which has words of its own where numbers belong; or the index's name below one. */
    private boolean continuesHeader(int top, int index) {
        Line line = lines.get(index);
        Set<String> below = lines.stream()
                .skip(index + 1L)
                .filter(other -> other.cells().stream().anyMatch(Numbers::isNumber))
                .flatMap(other -> other.cells().stream())
                .collect(Collectors.toSet());
        boolean namesIndex = index > top + 1
                && IntStream.range(0, width)
                        .allMatch(j -> line.get(j).isEmpty()
                                || lines.get(index - 1).get(j).isEmpty());
        return line.cells().stream().noneMatch(Numbers::isNumber)
                && (namesIndex
                        || Arrays.stream(numeric)
                                .mapToObj(line::get)
                                .anyMatch(cell -> Cells.isWord(cell) && !below.contains(cell)));
    }

    /** Of several lines above the data the fullest has the names; of equals the first, unless they may be titles. */
    private int ofNumbers() {
        int above = (int) lines.stream().takeWhile(this::isAboveData).count();
        if (above < lines.size() && isNumbered(lines.subList(above, lines.size()))) {
            return above;
        }
        int header = -1;
        for (int i = 0; i < above; i++) {
            int filled = lines.get(i).filled();
            boolean fuller = header < 0
                    || filled > lines.get(header).filled()
                    || (filled == lines.get(header).filled()
                            && filled <= 2
                            && !lines.get(header).get(0).isEmpty());
            header = fuller && (filled > 1 || width <= 2) ? i : header;
        }
        return header;
    }

    private boolean isAboveData(Line line) {
        int shift = Math.max(0, width - line.cells().size());
        List<String> cells = Arrays.stream(numeric)
                .filter(j -> j >= shift)
                .mapToObj(j -> line.get(j - shift))
                .toList();
        long words = count(cells.stream(), Cells::isWord);
        long numbers = count(cells.stream(), Numbers::isNumber);
        return (words > 0 && words >= numbers)
                || (numbers == 0 && line.filled() <= 1 && Cells.isWord(line.get(0)) && width > 2);
    }

    /** Where all is words, the names are those that do not occur again below. */
    private int ofWords() {
        int first = (int) lines.stream()
                .takeWhile(line -> width > 1 && line.filled() < Math.max(2, width - 1))
                .count();
        boolean recurs = lines.stream()
                .skip(first + 1L)
                .anyMatch(line -> IntStream.range(0, width)
                        .anyMatch(j -> !line.get(j).isEmpty()
                                && line.get(j).equals(lines.get(first).get(j))));
        return recurs || first == lines.size() ? -1 : first;
    }

    /** Whether the first line has names such as pandas' 0, 1, 2. */
    private static boolean isNumbered(List<Line> lines) {
        List<String> names = lines.get(0).cells().stream()
                .dropWhile(cell -> !Numbers.isNumber(cell))
                .toList();
        boolean numbered = Cells.count(names)
                && names.size()
                        >= (lines.stream()
                                        .flatMap(line -> line.cells().stream())
                                        .filter(Numbers::isNumber)
                                        .allMatch(WHOLE.asMatchPredicate())
                                ? 4
                                : 2);
        return (numbered || (names.size() >= RISING_HEADER && rises(lines.get(0))))
                && lines.stream().skip(1).filter(HeaderSearch::rises).count() * 2 < lines.size();
    }

    private static boolean rises(Line line) {
        double[] values = line.cells().stream()
                .mapToDouble(cell -> Numbers.POINT.parse(cell.replace(',', '.')))
                .filter(value -> !Double.isNaN(value))
                .toArray();
        return values.length >= 4 && IntStream.range(1, values.length).allMatch(j -> values[j] > values[j - 1]);
    }
}
