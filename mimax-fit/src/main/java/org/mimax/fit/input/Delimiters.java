package org.mimax.fit.input;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVException;

/** Reads the delimiter off the first lines of a text. */
final class Delimiters {
    /** In the order in which they win a tie. */
    private static final List<Character> CANDIDATES = List.of('\t', ';', ',', '|', ' ');

    private Delimiters() {}

    /** The one that splits the lines evenly and leaves the most numbers. */
    static char of(String head) throws IOException {
        char best = '\t';
        double highest = 0;
        for (char candidate : CANDIDATES) {
            List<Line> lines = head.indexOf(candidate) < 0 || (candidate == ' ' && highest > 0)
                    ? List.of()
                    : lines(head, candidate);
            int width = Layout.width(lines);
            List<Line> even =
                    lines.stream().filter(line -> line.cells().size() == width).toList();
            long numbers = even.stream()
                    .flatMap(line -> line.cells().stream())
                    .filter(Numbers::isNumber)
                    .count();
            double score = numbers + even.size() / 1e3;
            boolean plausible = width > 1
                    && 2 * even.size() >= lines.size()
                    && (candidate != ' ' || spacesPart(head, even, numbers));
            if (plausible && score > highest && !(candidate == ',' && isOneColumnOfDecimals(lines, width))) {
                best = candidate;
                highest = score;
            }
        }
        return best;
    }

    /** At least so many cells are in a line, whichever of its signs parts them; quotes aside. */
    static long leastCells(String line, Optional<Character> given) {
        return given.map(List::of).orElse(CANDIDATES).stream()
                        .mapToLong(sign -> IntStream.range(1, line.length())
                                .filter(i -> line.charAt(i) == sign && (sign != ' ' || line.charAt(i - 1) != ' '))
                                .count())
                        .filter(count -> count > 0)
                        .min()
                        .orElse(0)
                + 1;
    }

    /** Spaces are in words too. They part cells only beside quotes, among mostly numbers, or if every line has a decimal. */
    private static boolean spacesPart(String head, List<Line> even, long numbers) {
        int width = even.get(0).cells().size();
        return 2 * numbers > (long) width * even.size()
                || head.lines()
                                .filter(line -> line.matches("(\"[^\"]*\" .*|.* \"[^\"]*\")"))
                                .count()
                        >= even.size()
                || (width > 2
                        && even.stream()
                                .skip(1)
                                .allMatch(line -> line.cells().stream()
                                        .anyMatch(cell -> cell.contains(".") && Numbers.isNumber(cell))));
    }

    private static List<Line> lines(String head, char delimiter) throws IOException {
        Lines parser = new Lines(new StringReader(head), delimiter);
        List<Line> lines = new ArrayList<>();
        try {
            for (Optional<Line> line = parser.next(); line.isPresent(); line = parser.next()) {
                line.filter(found -> !found.isBlank()).ifPresent(lines::add);
            }
        } catch (CSVException cutInsideQuotes) {
            // The head may end inside a quoted cell. If the file does too, reading it will say so.
        }
        return Layout.withoutComments(lines);
    }

    /** One name above lines such as 3,14. R's header is one name short too, but its first column counts the rows. */
    private static boolean isOneColumnOfDecimals(List<Line> lines, int width) {
        return width == 2
                && lines.get(0).cells().size() == 1
                && Cells.isWord(lines.get(0).get(0))
                && lines.stream()
                        .skip(1)
                        .allMatch(line -> String.join(",", line.cells()).matches("-?\\d+(,\\d+([eE][-+]?\\d+)?)?"))
                && !IntStream.range(1, lines.size())
                        .allMatch(i -> lines.get(i).get(0).equals(String.valueOf(i)));
    }
}
