package org.mimax.fit.input;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mimax.data.Interruption;
import org.mimax.fit.table.ViewData;
import org.mimax.fit.table.Words;

/** A table that is read line by line. Every complaint names the file, and the line and column where it has them. */
public final class InputFile implements Closeable {
    public final Path path;
    public final Reading reading;
    private final RowSource source;
    private final Layout layout;

    private final Map<String, Integer> places = new HashMap<>();
    private final Map<String, Integer> foldedPlaces = new HashMap<>();

    /** Lines that have been read and not yet given out. */
    private final Deque<Line> ahead = new ArrayDeque<>();

    private Numbers numbers = Numbers.POINT;

    /** Whether a cell has shown which the decimal mark is, or the user has said. */
    private boolean markIsKnown;

    private InputFile(Path path, Reading reading, RowSource source, Set<String> expected) throws IOException {
        this.path = path;
        this.reading = reading;
        this.source = source;
        List<Line> head = new ArrayList<>();
        for (long length = 0; !Layout.isEnough(head.size(), length); ) {
            Optional<Line> line = source.next();
            if (line.isEmpty()) {
                break;
            }
            ahead.add(line.get());
            line.filter(found -> !found.isBlank()).ifPresent(head::add);
            length += line.get().length();
        }
        layout = Layout.of(head, reading.header, expected);
        for (int j = 0; j < names().size(); j++) {
            places.putIfAbsent(names().get(j), j);
            foldedPlaces.putIfAbsent(Words.folded(names().get(j)), j);
        }
        Optional<Numbers> shown = layout.sample().stream()
                .flatMap(line -> line.cells().stream())
                .flatMap(cell -> Stream.of(Numbers.values())
                        .filter(mark -> cell.indexOf(mark.mark) >= 0 && mark.isProvedBy(cell)))
                .findFirst();
        reading.decimalMark
                .map(mark -> mark == ',' ? Numbers.COMMA : Numbers.POINT)
                .or(() -> shown)
                .ifPresent(this::settle);
    }

    /** The names of columns that a file is expected to have help to find its header. */
    public static InputFile open(Path path, Reading reading, Collection<String> expected) {
        try {
            RowSource source = RowSource.open(path, reading);
            try {
                return new InputFile(
                        path,
                        reading,
                        source,
                        expected.stream().map(Words::folded).collect(Collectors.toSet()));
            } catch (IOException | RuntimeException e) {
                source.close();
                throw e;
            }
        } catch (IOException e) {
            throw failure(path, reading, e);
        }
    }

    private static RuntimeException failure(Path path, Reading reading, IOException e) {
        return e instanceof CharacterCodingException
                ? new IllegalArgumentException(
                        path + " is not " + reading.encoding + " text; save it as CSV in UTF-8"
                                + reading.advice(", or name its encoding, as in %s", "encoding", "windows-1252"),
                        e)
                : new UncheckedIOException("cannot read " + path + ": " + e.getMessage(), e);
    }

    public List<String> names() {
        return layout.names();
    }

    public boolean hasHeader() {
        return layout.hasHeader();
    }

    /** The column of a name, in any letter case if none has it exactly. */
    public OptionalInt column(String name) {
        Integer place = places.getOrDefault(name, foldedPlaces.get(Words.folded(name)));
        return place == null ? OptionalInt.empty() : OptionalInt.of(place);
    }

    public int idColumn(String name) {
        return column(name)
                .orElseThrow(() -> complaint("it has no column " + Words.quoted(name) + " to join on; its columns are "
                        + Words.listed(names())));
    }

    double estimatedRows() throws IOException {
        return source.estimatedLines(layout.sample());
    }

    /** The next row, which may be blank. A line with nothing at all is a row only where the table has one column. */
    public Optional<Line> next() {
        Optional<Line> found = read();
        while (found.isPresent()
                && (found.get().number() < layout.firstLine() || (found.get().isVoid() && names().size() > 1))) {
            found = read();
        }
        found.filter(line -> !line.isBlank()).ifPresent(this::checkWidth);
        return found;
    }

    /** The rows that are left. */
    public Stream<Line> rows() {
        return Stream.generate(this::next).takeWhile(Optional::isPresent).map(Optional::orElseThrow);
    }

    private Optional<Line> read() {
        Interruption.check();
        try {
            return ahead.isEmpty() ? source.next() : Optional.of(ahead.remove());
        } catch (IOException e) {
            throw failure(path, reading, e);
        }
    }

    private void checkWidth(Line line) {
        int size = line.cells().size();
        int width = names().size();
        // A delimiter at the end of some lines and not of others does no harm.
        boolean tooShort = size < width
                && !(size == width - 1
                        && layout.sample().stream()
                                .allMatch(other -> other.get(size).isEmpty()));
        if (tooShort
                || (size > width
                        && !String.join("", line.cells().subList(width, size)).isEmpty())) {
            throw new IllegalArgumentException(path + ", line " + line.number() + ": it has " + size
                    + " cells, but the table has " + width + " columns");
        }
    }

    /** A cell that is not missing as a number; NaN if it is a word. */
    public double number(Line line, int column) {
        String cell = line.get(column);
        if (!markIsKnown && (cell.indexOf(',') >= 0 || cell.indexOf('.') >= 0)) {
            if (Numbers.isAmbiguous(cell) && (cell.indexOf(',') >= 0 || source.favoursDecimalComma())) {
                throw complaint(
                        line.number(),
                        column,
                        Words.quoted(cell) + " is one number with a decimal point and another with a decimal comma"
                                + reading.advice("; say which with %s", "decimalMark", '.')
                                + reading.advice(" or %s", "decimalMark", ','));
            }
            Stream.of(Numbers.values())
                    .filter(mark -> !Double.isNaN(mark.parse(cell)))
                    .findFirst()
                    .ifPresent(this::settle);
        }
        double value = numbers.parse(cell);
        if (Math.abs(value) > ViewData.LARGEST) {
            throw complaint(line.number(), column, Words.quoted(cell) + " is too large: numbers must be below 1e300");
        }
        if (Double.isNaN(value) && numbers.other().isProvedBy(cell) && !Cells.isDate(cell)) {
            throw complaint(
                    line.number(),
                    column,
                    Words.quoted(cell) + " does not fit the decimal "
                            + numbers.name().toLowerCase(Locale.ROOT) + " of this file; mend it"
                            + reading.advice(", or give %s", "decimalMark", numbers.other().mark));
        }
        return value;
    }

    private void settle(Numbers mark) {
        numbers = mark;
        markIsKnown = true;
    }

    /** A cell of a column of words, in the form in which a fit keeps them. */
    public String word(Line line, int column) {
        double value = numbers.parse(line.get(column));
        return Double.isFinite(value) ? Column.wordOf(value) : Words.folded(line.get(column));
    }

    /** The id of a row that is not blank. */
    public String id(Line line, int column) {
        if (line.get(column).isEmpty()) {
            throw complaint(line.number(), column, "the id is empty");
        }
        return line.get(column);
    }

    public IllegalArgumentException repeatedId(long line, int column, String id, long earlierLine) {
        return complaint(line, column, "the id " + Words.quoted(id) + " is repeated from line " + earlierLine);
    }

    public IllegalArgumentException complaint(String cause) {
        return new IllegalArgumentException(path + ": " + cause);
    }

    public IllegalArgumentException complaint(long line, int column, String cause) {
        return new IllegalArgumentException(path + ", line " + line + ", column " + (column + 1)
                + (hasHeader() ? " (" + Words.quoted(names().get(column)) + ")" : "") + ": " + cause);
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
