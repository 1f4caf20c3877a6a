package org.mimax.fit.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Range;
import org.mimax.fit.table.Limits;
import org.mimax.fit.table.MissingValues;
import org.mimax.fit.table.Names;
import org.mimax.fit.table.Numbers;
import org.mimax.fit.table.ReadOptions;

/**
 * A list of numbers as numpy, R or a spreadsheet saves it: one a line, perhaps under a header and beside row names; or
 * all on one line; or five a line, as R's {@code write} has it.
 */
public final class NumberList {
    private static final int R_COLUMNS = 5;

    /** A number, and the line that it stands on. */
    public record Entry(long line, double value) {}

    private NumberList() {}

    public static List<Entry> read(Path path, int most) throws IOException {
        List<Line> texts = new ArrayList<>();
        try (Source source = Source.open(path)) {
            // No file has this delimiter, so each line comes whole; quotes are dropped below.
            Grid grid = new CsvGrid(source, new ReadOptions().with(whole -> whole.delimiter = Optional.of('\u0001')));
            for (Optional<Line> line = grid.next();
                    line.isPresent() && texts.size() <= most + R_COLUMNS;
                    line = grid.next()) {
                Range.of("the number of lines of " + path, 1, Limits.MOST_ROWS)
                        .check(line.get().number());
                line.filter(found -> !found.isComment() && !found.get(0).matches("[\\s,;]*"))
                        .ifPresent(texts::add);
            }
        }
        List<Line> lines = withoutRowNames(withoutHead(split(texts, commasSeparate(texts))));
        if (lines.isEmpty()) {
            throw new IllegalArgumentException(path + " has no numbers");
        }
        boolean likeR = lines.size() != R_COLUMNS
                && lines.stream()
                        .limit(lines.size() - 1L)
                        .allMatch(line -> line.cells().size() == R_COLUMNS);
        List<String> cells =
                lines.stream().flatMap(line -> line.cells().stream()).toList();
        Optional<Numbers> mark = cells.stream().anyMatch(cell -> cell.contains(","))
                ? Stream.of(Numbers.COMMA, Numbers.POINT)
                        .filter(own -> cells.stream().anyMatch(own::isProvedBy))
                        .findFirst()
                : Optional.of(Numbers.POINT);
        List<Entry> entries = new ArrayList<>();
        for (Line line : lines) {
            String place = path + ", line " + line.number() + ": ";
            if (line.cells().size() > 1 && !likeR && lines.size() > 1) {
                throw new IllegalArgumentException(
                        place + "it has " + line.cells().size() + " cells, but there must be one number a line");
            }
            for (String cell : line.cells()) {
                double value = mark.orElse(Numbers.POINT).parse(cell);
                if (!Double.isFinite(value) || (mark.isEmpty() && Numbers.isAmbiguous(cell))) {
                    throw new IllegalArgumentException(place
                            + Names.quoted(cell)
                            + (Double.isFinite(value)
                                    ? " may have a decimal comma or a separator of thousands; write it with a decimal point"
                                    : " is not a number"));
                }
                entries.add(new Entry(line.number(), value));
            }
        }
        if (entries.size() > most) {
            throw new IllegalArgumentException(path + " has more than " + most + " numbers, which is the limit");
        }
        return entries;
    }

    /** The head ends in a line without numbers. A number beside a word after that is a broken entry, and no title. */
    private static List<Line> withoutHead(List<Line> lines) {
        int head = IntStream.range(0, lines.size())
                .takeWhile(i -> lines.get(i).cells().stream().anyMatch(NumberList::isName))
                .filter(i -> lines.get(i).cells().stream().noneMatch(Numbers::isNumber))
                .max()
                .orElse(-1);
        return lines.subList(head + 1, lines.size());
    }

    /** What is no number, and does not stand for one that is missing or broken. */
    private static boolean isName(String cell) {
        return !MissingValues.isMarker(cell)
                && Character.isLetter(cell.charAt(0))
                && !cell.toLowerCase(Locale.ROOT).startsWith("inf");
    }

    /** Commas separate cells unless every one can be a decimal comma. Under a header with a comma, or after a count of the rows, none is. */
    private static boolean commasSeparate(List<Line> texts) {
        List<String> cells = split(texts, false).stream()
                .flatMap(line -> line.cells().stream())
                .toList();
        return cells.stream().anyMatch(cell -> cell.contains(",") && !Numbers.isNumber(cell) && !cell.endsWith(","))
                || (texts.size() > 2 && counts(split(texts, true)));
    }

    private static List<Line> split(List<Line> texts, boolean commas) {
        Pattern separators = Pattern.compile(commas ? "[\\s;,\"]+" : "[\\s;\"]+");
        return texts.stream()
                .map(line -> new Line(
                        line.number(),
                        separators
                                .splitAsStream(line.get(0))
                                .filter(cell -> !cell.isEmpty())
                                .map(cell -> cell.replaceFirst(",+$", ""))
                                .filter(cell -> !cell.isEmpty())
                                .toList()))
                .toList();
    }

    private static boolean counts(List<Line> lines) {
        return lines.stream().allMatch(line -> line.cells().size() == 2)
                && IntStream.of(0, 1)
                        .anyMatch(first -> IntStream.range(0, lines.size())
                                .allMatch(i -> lines.get(i).get(0).equals(String.valueOf(first + i))));
    }

    private static List<Line> withoutRowNames(List<Line> given) {
        // Pandas names a lone column 0.
        List<Line> lines =
                given.size() > 2 && given.get(0).cells().equals(List.of("0")) && counts(given.subList(1, given.size()))
                        ? given.subList(1, given.size())
                        : given;
        boolean named = lines.size() > 1
                && (counts(lines)
                        || lines.stream().allMatch(line -> line.cells().size() == 2 && isName(line.get(0))));
        return named
                ? lines.stream()
                        .map(line -> new Line(line.number(), line.cells().subList(1, 2)))
                        .toList()
                : lines;
    }
}
