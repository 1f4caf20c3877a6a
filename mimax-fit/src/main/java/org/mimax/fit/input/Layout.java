package org.mimax.fit.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mimax.fit.table.Words;

/**
 * How a table is laid out, as its first lines show.
 *
 * @param names those of the header, or "column 1" and so on
 * @param firstLine the number of the first line that can hold data
 * @param sample the first lines of data
 */
record Layout(List<String> names, boolean hasHeader, long firstLine, List<Line> sample) {
    /** The layout is read off so many lines, or so many characters. */
    private static final int HEAD_LINES = 200;

    private static final int HEAD_CHARACTERS = 1 << 15;
    private static final int LEAST_HEAD_LINES = 12;

    /** A first row that rises steadily over so many columns, where no other does, is a header of wavelengths or years. */
    private static final int RISING_HEADER = 8;

    static boolean isEnough(int lines, long characters) {
        return lines >= HEAD_LINES || (lines >= LEAST_HEAD_LINES && characters > HEAD_CHARACTERS);
    }

    /** From the first lines that are not blank. Expected names, folded, tell a header from data better than anything else. */
    static Layout of(List<Line> lines, Optional<Boolean> saidToHaveHeader, Set<String> expected) {
        int width = width(lines);
        List<Line> full = lines.stream()
                .filter(line -> line.cells().size() >= width - 1 && !line.get(0).matches("(?i)sep=.?"))
                .toList();
        int header = header(full, width, expected);
        boolean hasHeader = saidToHaveHeader.orElse(header >= 0) && !full.isEmpty();
        if (!hasHeader) {
            // What stands above the first full line of a wider table is a title.
            List<Line> data = lines.stream()
                    .dropWhile(line -> line.cells().size() < width
                            || (width > 1 && line.filled() == 1 && Cells.isWord(line.get(0))))
                    .toList();
            List<String> names =
                    IntStream.rangeClosed(1, width).mapToObj(k -> "column " + k).toList();
            return new Layout(
                    names, false, data.isEmpty() || width == 1 ? 1 : data.get(0).number(), data);
        }
        Line names = full.get(Math.max(0, header));
        return new Layout(
                names(names, width, lines),
                true,
                names.number() + 1,
                lines.stream().filter(line -> line.number() > names.number()).toList());
    }

    /** The commonest number of cells; of two as common, the greater. */
    static int width(List<Line> lines) {
        Map<Integer, Long> counts = lines.stream()
                .collect(Collectors.groupingBy(line -> line.cells().size(), Collectors.counting()));
        return counts.keySet().stream()
                .max(Comparator.<Integer, Long>comparing(counts::get).thenComparing(size -> size))
                .orElse(0);
    }

    /** The index of the header among the lines; −1 if there is none. */
    private static int header(List<Line> lines, int width, Set<String> expected) {
        for (int i = 0; i < lines.size(); i++) {
            if (2
                            * lines.get(i).cells().stream()
                                    .filter(cell -> Cells.isWord(cell) && expected.contains(Words.folded(cell)))
                                    .count()
                    > expected.size()) {
                return i;
            }
        }
        List<Line> later = lines.subList(lines.size() / 2, lines.size());
        int[] numeric = IntStream.range(0, width)
                .filter(j -> 2
                                * later.stream()
                                        .filter(line -> Numbers.isNumber(line.get(j)))
                                        .count()
                        > later.stream()
                                .filter(line -> !Cells.isMissing(line.get(j)))
                                .count())
                .toArray();
        if (numeric.length == 0) {
            return headerOfWords(lines, width);
        }
        int above = (int) lines.stream()
                .takeWhile(line -> isAboveData(line, width, numeric))
                .count();
        if (above < lines.size() && isNumberedHeader(lines.subList(above, lines.size()))) {
            return above;
        }
        // Of several such lines the fullest has the names. The last of equals is next to the data, unless it gives
        // units.
        int header = -1;
        for (int i = 0; i < above; i++) {
            int filled = lines.get(i).filled();
            boolean fuller = header < 0
                    || filled > lines.get(header).filled()
                    || (filled == lines.get(header).filled() && filled <= 2);
            header = fuller && (filled > 1 || width <= 2) ? i : header;
        }
        return header;
    }

    private static boolean isAboveData(Line line, int width, int[] numeric) {
        int shift = Math.max(0, width - line.cells().size());
        long words = Arrays.stream(numeric)
                .filter(j -> j >= shift && Cells.isWord(line.get(j - shift)))
                .count();
        long numbers = Arrays.stream(numeric)
                .filter(j -> j >= shift && Numbers.isNumber(line.get(j - shift)))
                .count();
        return (words > 0 && words >= numbers)
                || (numbers == 0 && line.filled() <= 1 && Cells.isWord(line.get(0)) && width > 2);
    }

    /** Where all is words, the names are those that do not occur again below. */
    private static int headerOfWords(List<Line> lines, int width) {
        int first = (int) lines.stream()
                .takeWhile(line -> width > 1 && line.filled() < Math.max(2, width - 1))
                .count();
        boolean recurs = lines.stream()
                .skip(first + 1)
                .anyMatch(line -> IntStream.range(0, width)
                        .anyMatch(j -> !line.get(j).isEmpty()
                                && line.get(j).equals(lines.get(first).get(j))));
        return recurs || first == lines.size() ? -1 : first;
    }

    /** Names such as pandas' 0, 1, 2. */
    private static boolean isNumberedHeader(List<Line> lines) {
        List<String> names = lines.get(0).cells().stream()
                .dropWhile(cell -> !Numbers.isNumber(cell))
                .toList();
        boolean counts = IntStream.of(0, 1)
                .anyMatch(first -> IntStream.range(0, names.size())
                        .allMatch(j -> names.get(j).equals(String.valueOf(first + j))));
        boolean dataIsWhole = lines.stream()
                .flatMap(line -> line.cells().stream())
                .filter(Numbers::isNumber)
                .allMatch(cell -> cell.matches("-?\\d+"));
        boolean numbered = counts && names.size() >= (dataIsWhole ? 4 : 2);
        return (numbered || (names.size() >= RISING_HEADER && rises(lines.get(0))))
                && lines.stream().skip(1).filter(Layout::rises).count() * 2 < lines.size();
    }

    private static boolean rises(Line line) {
        double[] values = line.cells().stream()
                .mapToDouble(cell -> Numbers.POINT.parse(cell.replace(',', '.')))
                .filter(value -> !Double.isNaN(value))
                .toArray();
        return values.length >= 4 && IntStream.range(1, values.length).allMatch(j -> values[j] > values[j - 1]);
    }

    /** A header that is one name short is R's, which leaves out that of the row names; or else the rows end in a delimiter. */
    private static List<String> names(Line header, int width, List<Line> lines) {
        boolean endsEmpty = lines.stream().allMatch(line -> line.get(width - 1).isEmpty());
        int shift = header.cells().size() == width - 1 && !endsEmpty ? 1 : 0;
        List<String> names = new ArrayList<>();
        Map<String, Integer> seen = new HashMap<>();
        for (int j = 0; j < Math.max(width, header.filled()); j++) {
            String given = j < shift ? "" : header.get(j - shift);
            String name = given.isEmpty() ? "column " + (j + 1) : j == 0 ? given.replaceFirst("^#\\s+", "") : given;
            int count = seen.merge(name, 1, Integer::sum);
            names.add(count == 1 ? name : name + " (" + count + ")");
        }
        return names;
    }
}
