package org.mimax.fit.files;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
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

/**
 * How a table is laid out, as its first lines show.
 *
 * @param names those of the header, or "column 1" and so on
 * @param firstLine the number of the first line that can hold data
 * @param sample the first lines of data
 */
record Layout(char delimiter, List<String> names, boolean hasHeader, long firstLine, List<Line> sample) {
    /** In the order in which they win a tie. */
    private static final List<Character> DELIMITERS = List.of('\t', ';', ',', '|', ' ');

    /** A first row that rises steadily over so many columns, where no other does, is a header of wavelengths or years. */
    private static final int RISING_HEADER = 8;

    /** Expected names, where some are known, tell a header from data better than anything else. */
    static Layout of(String head, Dialect dialect, Set<String> expected) throws IOException {
        char delimiter = dialect.delimiter().isPresent() ? dialect.delimiter().get() : delimiter(head);
        List<Line> lines = lines(head, delimiter);
        int width = width(lines);
        List<Line> full = lines.stream()
                .filter(line -> line.cells().size() >= width - 1 && !line.get(0).matches("(?i)sep=.?"))
                .toList();
        int header = header(full, width, expected);
        boolean hasHeader = dialect.header().orElse(header >= 0) && !full.isEmpty();
        if (!hasHeader) {
            // What stands above the first full line of a wider table is a title.
            List<Line> data = lines.stream()
                    .dropWhile(line ->
                            line.cells().size() < width || (width > 1 && line.filled() == 1 && isWord(line.get(0))))
                    .toList();
            List<String> names =
                    IntStream.rangeClosed(1, width).mapToObj(k -> "column " + k).toList();
            return new Layout(
                    delimiter,
                    names,
                    false,
                    data.isEmpty() || width == 1 ? 1 : data.get(0).number(),
                    data);
        }
        Line names = full.get(Math.max(0, header));
        return new Layout(
                delimiter,
                names(names, width, lines),
                true,
                names.number() + 1,
                lines.stream().filter(line -> line.number() > names.number()).toList());
    }

    private static List<Line> lines(String head, char delimiter) throws IOException {
        Lines parser = new Lines(new StringReader(head), delimiter);
        List<Line> lines = new ArrayList<>();
        try {
            for (Optional<Line> line = parser.next(); line.isPresent(); line = parser.next()) {
                line.filter(found -> !found.isBlank()).ifPresent(lines::add);
            }
        } catch (UncheckedIOException cutInsideQuotes) {
            // The head may end inside a quoted cell. If the file does too, reading it will say so.
        }
        return lines;
    }

    /** The commonest number of cells; of two as common, the greater. */
    private static int width(List<Line> lines) {
        Map<Integer, Long> counts = lines.stream()
                .collect(Collectors.groupingBy(line -> line.cells().size(), Collectors.counting()));
        return counts.keySet().stream()
                .max(Comparator.<Integer, Long>comparing(counts::get).thenComparing(size -> size))
                .orElse(0);
    }

    /** The one that splits the lines evenly and leaves the most numbers. */
    private static char delimiter(String head) throws IOException {
        char best = ',';
        double highest = 0;
        for (char candidate : DELIMITERS) {
            List<Line> lines = head.indexOf(candidate) < 0 || (candidate == ' ' && highest > 0)
                    ? List.of()
                    : lines(head, candidate);
            int width = width(lines);
            List<Line> even =
                    lines.stream().filter(line -> line.cells().size() == width).toList();
            long numbers = even.stream()
                    .flatMap(line -> line.cells().stream())
                    .filter(Numbers::isNumber)
                    .count();
            double score = numbers + even.size() / 1e3;
            // Spaces are in words too, so they part only what is nearly all numbers.
            boolean plausible = width > 1
                    && 2 * even.size() >= lines.size()
                    && (candidate != ' ' || 2 * numbers > (long) width * even.size());
            if (plausible && score > highest && !(candidate == ',' && isOneColumnOfDecimals(lines, width))) {
                best = candidate;
                highest = score;
            }
        }
        return highest > 0 ? best : '\t';
    }

    /** One name above lines such as 3,14. R's header is one name short too, but its first column counts the rows. */
    private static boolean isOneColumnOfDecimals(List<Line> lines, int width) {
        return width == 2
                && lines.get(0).cells().size() == 1
                && isWord(lines.get(0).get(0))
                && lines.stream()
                        .skip(1)
                        .allMatch(line -> String.join(",", line.cells()).matches("-?\\d+(,\\d+([eE][-+]?\\d+)?)?"))
                && !IntStream.range(1, lines.size())
                        .allMatch(i -> lines.get(i).get(0).equals(String.valueOf(i)));
    }

    private static boolean isWord(String cell) {
        return !Cells.isMissing(cell) && !Numbers.isNumber(cell);
    }

    /** The index of the header among the lines; −1 if there is none. */
    private static int header(List<Line> lines, int width, Set<String> expected) {
        for (int i = 0; i < lines.size(); i++) {
            if (2
                            * lines.get(i).cells().stream()
                                    .filter(cell -> isWord(cell) && expected.contains(Cells.folded(cell)))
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
                .filter(j -> j >= shift && isWord(line.get(j - shift)))
                .count();
        long numbers = Arrays.stream(numeric)
                .filter(j -> j >= shift && Numbers.isNumber(line.get(j - shift)))
                .count();
        return (words > 0 && words >= numbers)
                || (numbers == 0 && line.filled() <= 1 && isWord(line.get(0)) && width > 2);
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
