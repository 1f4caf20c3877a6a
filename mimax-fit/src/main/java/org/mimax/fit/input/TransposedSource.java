package org.mimax.fit.input;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Interruption;
import org.mimax.data.Memory;
import org.mimax.fit.table.Limits;
import org.mimax.fit.table.Words;

/** The columns of another source, as lines. It holds the whole file, in about a byte a character. */
final class TransposedSource implements RowSource {
    /** Ends each cell of a held line. */
    private static final char END = '\0';

    /** One line of the file, and how far its cells have been given out. */
    private static final class Held {
        final long number;
        final String text;
        int from;

        Held(long number, List<String> cells) {
            this.number = number;
            StringBuilder joined = new StringBuilder();
            cells.forEach(cell -> joined.append(cell.replace(END, ' ')).append(END));
            text = joined.toString();
        }

        String next() {
            int start = from;
            from = Math.max(from, text.indexOf(END, from) + 1);
            return from == start ? "" : text.substring(start, from - 1);
        }
    }

    private final Path path;
    private final RowSource source;
    private final List<Held> held = new ArrayList<>();
    private final List<String> notices = new ArrayList<>();
    private final int width;
    private boolean leadsWithIds;
    private boolean named;
    private int given;

    /** Whether the last column has been empty so far. */
    private boolean endsOpen = true;

    TransposedSource(Path path, RowSource source, Reading reading) throws IOException {
        this.path = path;
        this.source = source;
        try (source) {
            List<Line> head = new ArrayList<>();
            Layout.Head size = new Layout.Head();
            for (Optional<Line> line = filled();
                    line.isPresent();
                    line = size.isEnough() ? Optional.empty() : filled()) {
                head.add(line.get());
                size.add(line.get().length(), line.get().isComment());
            }
            width = Layout.width(Layout.withoutComments(head));
            List<Line> table = head.stream()
                    .filter(line -> !isComment(line))
                    .dropWhile(this::isTitle)
                    .toList();
            if (!table.isEmpty()) {
                hold(top(table, reading));
                table.stream().skip(1).forEach(this::hold);
            }
            Optional<Line> last = table.stream().reduce((earlier, later) -> later);
            for (Optional<Line> line = filled(); line.isPresent(); line = filled()) {
                if (!isComment(line.get())) {
                    hold(line.get());
                    last = line;
                }
            }
            last.ifPresent(this::dropSummary);
        }
    }

    private Optional<Line> filled() throws IOException {
        Optional<Line> line;
        do {
            Interruption.check();
            line = source.next();
            if (line.isPresent() && line.get().number() > Limits.MOST_ROWS) {
                throw new IllegalArgumentException(
                        path + " has over " + Limits.MOST_ROWS + " lines, which is past the limit");
            }
        } while (line.filter(Line::isBlank).isPresent());
        return line;
    }

    private boolean isComment(Line line) {
        return line.isComment() && (line.filled() == 1 || line.cells().size() != width);
    }

    private boolean isTitle(Line line) {
        return line.cells().size() < width - 1 || (width > 2 && line.filled() == 1 && Cells.isWord(line.get(0)));
    }

    /** The first line. Above the features' names its first cell names those, or is left out as by R, and so becomes "id". */
    private Line top(List<Line> table, Reading reading) {
        Line top = table.get(0);
        Line below = table.get(table.size() - 1);
        List<String> cells = new ArrayList<>(top.cells());
        if (cells.size() == width - 1
                && table.stream().anyMatch(line -> !line.get(width - 1).isEmpty())) {
            cells.add(0, "");
        }
        String corner = cells.get(0);
        List<String> ids =
                cells.stream().skip(1).filter(cell -> !cell.isEmpty()).toList();
        boolean isCorner = corner.isEmpty()
                || Cells.isIdName(corner)
                || Orientation.FEATURES.matcher(corner).matches();
        leadsWithIds = 2 * ids.stream().distinct().count() > ids.size()
                && (ids.stream().allMatch(Cells::isWord)
                        || (isCorner && ids.stream().allMatch(id -> Cells.isWord(id) || id.matches("\\d+"))));
        named = leadsWithIds
                && (isCorner || Cells.isWord(below.get(0)) || standsApart(corner, ids, table))
                && reading.header.orElse(true);
        if (named && !reading.ignoresByName(corner)) {
            cells.set(0, reading.id.filter(corner::equalsIgnoreCase).orElse("id"));
        }
        return new Line(top.number(), cells);
    }

    /** Whether numbers in the first column are names, such as masses: they rise steadily, or the word above them is unlike the ids. */
    private static boolean standsApart(String corner, List<String> ids, List<Line> table) {
        UnaryOperator<String> shape = id -> id.replaceAll("\\d+", "0");
        double[] first = table.stream()
                .skip(1)
                .mapToDouble(line -> Numbers.POINT.parse(line.get(0).replace(',', '.')))
                .toArray();
        return (ids.stream().map(shape).distinct().count() == 1
                        && !shape.apply(corner).equals(shape.apply(ids.get(0))))
                || (first.length >= HeaderSearch.RISING_HEADER
                        && IntStream.range(1, first.length).allMatch(k -> first[k] > first[k - 1]));
    }

    private void hold(Line line) {
        int size = line.cells().size();
        // A delimiter at the end of some lines and not of others does no harm.
        if (size < width - (endsOpen ? 1 : 0)
                || line.cells().stream().skip(width).anyMatch(cell -> !cell.isEmpty())) {
            throw new IllegalArgumentException(path + ", " + source.place(line.number()) + ": it has " + size
                    + " cells, but the table has " + width + " columns");
        }
        endsOpen &= line.get(width - 1).isEmpty();
        Limits.COLUMNS.named("the number of features in the lines of " + path).check(held.size() + 1);
        Held own = new Held(
                line.number(),
                Stream.concat(line.cells().stream(), Stream.of("")).limit(width).toList());
        held.add(own);
        // At 1, 2, 3, 4, 6, 8, 9 ... lines, since until the next of these the lines grow by half at most.
        if (Integer.bitCount(held.size()) <= 2) {
            Memory.require(
                    (double) held.size() * own.text.length() / 2,
                    "transposing " + path + " beyond its line " + line.number());
        }
    }

    private void dropSummary(Line last) {
        List<Line> left = new ArrayList<>(List.of(last));
        SummaryRows summaries = new SummaryRows(() -> left.isEmpty() ? Optional.empty() : Optional.of(left.remove(0)));
        if (summaries.next().isEmpty()) {
            held.remove(held.size() - 1);
            notices.add("left out " + Words.listed(summaries.found) + " at its end, as a summary of the other lines");
        }
    }

    @Override
    public Optional<Line> next() {
        if (given == width || held.isEmpty()) {
            return Optional.empty();
        }
        String[] cells = new String[held.size()];
        Arrays.setAll(cells, j -> held.get(j).next());
        return Optional.of(new Line(++given, Arrays.asList(cells)));
    }

    @Override
    public double estimatedLines() {
        return width;
    }

    @Override
    public boolean favoursDecimalComma() {
        return source.favoursDecimalComma();
    }

    @Override
    public Optional<Character> decimalMark() {
        return source.decimalMark();
    }

    @Override
    public Layout layout(List<Line> head, Optional<Boolean> saidToHaveHeader, Set<String> expected) {
        Layout layout = Layout.of(head, named ? Optional.of(true) : saidToHaveHeader, expected);
        long header = layout.firstLine() - layout.headerLines();
        // What stands above a header passes for a title, but no column is one.
        if (head.stream()
                .anyMatch(
                        line -> line.number() < header && line.cells().stream().anyMatch(Numbers::isNumber))) {
            throw new IllegalArgumentException(
                    path + ": the features' names seem to be in its column " + header + ", but must be in the first");
        }
        return layout;
    }

    @Override
    public boolean leadsWithIds() {
        return leadsWithIds;
    }

    @Override
    public String place(long line) {
        return "column " + line;
    }

    @Override
    public String place(long line, int column) {
        return source.place(held.get(column).number, (int) line - 1);
    }

    @Override
    public List<String> notices() {
        return Stream.concat(source.notices().stream(), notices.stream()).toList();
    }

    @Override
    public void close() {}
}
