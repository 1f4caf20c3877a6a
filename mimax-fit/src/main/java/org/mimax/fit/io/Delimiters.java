package org.mimax.fit.io;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.mimax.fit.table.MissingValues;
import org.mimax.fit.table.Numbers;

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
            int width = Layout.commonestSize(lines);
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
        List<Line> lines = new ArrayList<>();
        try {
            CsvLines all = new CsvLines(new StringReader(head), delimiter);
            for (Optional<Line> line = all.next(); line.isPresent(); line = all.next()) {
                lines.add(line.get());
            }
        } catch (UncheckedIOException cutInsideQuotes) {
            // The head may end inside a quoted cell. If the file does too, reading it will say so.
        }
        return Layout.withoutComments(
                lines.stream().filter(line -> !line.isBlank()).toList());
    }

    /** One name above lines such as 3,14. R's header is one name short too, but its first column counts the rows. */
    private static boolean isOneColumnOfDecimals(List<Line> lines, int width) {
        return width == 2
                && lines.get(0).cells().size() == 1
                && MissingValues.isWord(lines.get(0).get(0))
                && lines.stream()
                        .skip(1)
                        .allMatch(line -> String.join(",", line.cells()).matches("-?\\d+(,\\d+([eE][-+]?\\d+)?)?"))
                && !IntStream.range(1, lines.size())
                        .allMatch(i -> lines.get(i).get(0).equals(String.valueOf(i)));
    }
}
