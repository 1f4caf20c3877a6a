package org.mimax.fit.files;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.input.BOMInputStream;
import org.mimax.data.Interruption;

/** A table that is read line by line. Every complaint names the file, and the line and column where it has them. */
public final class CsvFile implements Closeable {
    /** The layout is read off so many lines, or so many characters. */
    private static final int HEAD_LINES = 200;

    private static final int HEAD_CHARACTERS = 1 << 15;
    private static final int LEAST_HEAD_LINES = 12;

    /** Well above a line of the widest table. */
    private static final int LONGEST_LINE = 1 << 23;

    /** Differences between larger numbers would overflow. */
    private static final double LARGEST = 1e300;

    public final Path path;
    private final Dialect dialect;
    private final Reader reader;
    private final Layout layout;
    private final Lines lines;
    private Numbers numbers = Numbers.POINT;

    /** Whether a cell has shown which the decimal mark is, or the user has said. */
    private boolean markIsKnown;

    private CsvFile(Path path, Dialect dialect, Reader text, Set<String> expected) throws IOException {
        this.path = path;
        this.dialect = dialect;
        String head = head(text);
        layout = Layout.of(head, dialect, expected);
        PushbackReader whole = new PushbackReader(text, head.length() + 1);
        whole.unread(head.toCharArray());
        reader = whole;
        lines = new Lines(whole, layout.delimiter());
        Optional<Numbers> shown = layout.sample().stream()
                .flatMap(line -> line.cells().stream())
                .flatMap(cell -> Stream.of(Numbers.values())
                        .filter(mark -> cell.indexOf(mark.mark) >= 0 && mark.isProvedBy(cell)))
                .findFirst();
        dialect.decimalMark()
                .map(mark -> mark == ',' ? Numbers.COMMA : Numbers.POINT)
                .or(() -> shown)
                .ifPresent(this::settle);
    }

    /** Opens a file; the names of columns that it is expected to have, {@linkplain Cells#folded folded}, help to find its header. */
    public static CsvFile open(Path path, Dialect dialect, Set<String> expected) {
        if (!Files.isReadable(path) || Files.isDirectory(path)) {
            throw new IllegalArgumentException(path
                    + (Files.isDirectory(path)
                            ? " is a directory"
                            : Files.exists(path) ? " cannot be read" : " does not exist"));
        }
        try {
            InputStream bytes = BOMInputStream.builder()
                    .setInputStream(Files.newInputStream(path))
                    .get();
            try {
                return new CsvFile(
                        path,
                        dialect,
                        new BufferedReader(
                                new InputStreamReader(bytes, dialect.encoding().newDecoder()), 1 << 16),
                        expected);
            } catch (IOException | RuntimeException e) {
                bytes.close();
                throw e;
            }
        } catch (IOException e) {
            throw failure(path, dialect, e, 1);
        }
    }

    private String head(Reader text) throws IOException {
        StringBuilder head = new StringBuilder();
        int count = 0;
        int lineStart = 0;
        for (int c = text.read(); c >= 0; c = text.read()) {
            if (c == 0) {
                throw new CharacterCodingException();
            }
            head.append((char) c);
            if (head.length() - lineStart > LONGEST_LINE) {
                throw complaint("it has a line of over " + LONGEST_LINE + " characters, so it is no table");
            }
            if (c == '\n' || c == '\r') {
                count += head.length() - lineStart > 1 ? 1 : 0;
                lineStart = head.length();
                if (count >= HEAD_LINES || (count >= LEAST_HEAD_LINES && lineStart > HEAD_CHARACTERS)) {
                    break;
                }
            }
        }
        return head.toString();
    }

    private static RuntimeException failure(Path path, Dialect dialect, IOException e, long line) {
        if (e instanceof CharacterCodingException) {
            return new IllegalArgumentException(
                    path + " is not " + dialect.encoding()
                            + " text; save it as CSV in UTF-8, or name its encoding, as in --encoding windows-1252 or --encoding UTF-16",
                    e);
        }
        if (String.valueOf(e.getMessage()).contains("encapsulated token")) {
            return new IllegalArgumentException(path + ", line " + line + ": a quote is opened and never closed", e);
        }
        return new UncheckedIOException("cannot read " + path + ": " + e.getMessage(), e);
    }

    public List<String> names() {
        return layout.names();
    }

    public boolean hasHeader() {
        return layout.hasHeader();
    }

    /** The column of a name, in any letter case if none has it exactly. */
    public OptionalInt column(String name) {
        int exact = names().indexOf(name);
        return exact >= 0
                ? OptionalInt.of(exact)
                : IntStream.range(0, names().size())
                        .filter(j -> Cells.folded(names().get(j)).equals(Cells.folded(name)))
                        .findFirst();
    }

    public int idColumn(String name) {
        return column(name)
                .orElseThrow(() -> complaint(
                        "it has no column " + Cells.quoted(name) + " to join on; its columns are " + listed(names())));
    }

    /** A few names for a message. */
    public static String listed(List<String> names) {
        return names.stream().limit(5).map(Cells::quoted).collect(Collectors.joining(", "))
                + (names.size() > 5 ? " and " + (names.size() - 5) + " more" : "");
    }

    /** About how many rows it has, from the length of the first; 0 for a pipe. */
    double estimatedRows() throws IOException {
        double length = layout.sample().stream()
                .mapToDouble(line -> line.cells().stream()
                        .mapToInt(cell -> cell.length() + 1)
                        .sum())
                .average()
                .orElse(1);
        return Files.isRegularFile(path) ? Files.size(path) / length : 0;
    }

    /** The next row, which may be blank. A line with nothing at all is a row only where the table has one column. */
    public Optional<Line> next() {
        try {
            Optional<Line> found = lines.next();
            while (found.isPresent()
                    && (found.get().number() < layout.firstLine()
                            || (found.get().isVoid() && names().size() > 1))) {
                found = lines.next();
            }
            Interruption.check();
            found.filter(line -> !line.isBlank()).ifPresent(this::checkWidth);
            return found;
        } catch (UncheckedIOException e) {
            throw failure(path, dialect, Objects.requireNonNull(e.getCause()), lines.position());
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
            // Where the delimiter is a semicolon the comma is likelier, so 1.234 is in doubt too.
            if (Numbers.isAmbiguous(cell) && (cell.indexOf(',') >= 0 || layout.delimiter() == ';')) {
                throw complaint(
                        line,
                        column,
                        Cells.quoted(cell)
                                + " is one number with a decimal point and another with a decimal comma; say which with --decimal point or --decimal comma");
            }
            Stream.of(Numbers.values())
                    .filter(mark -> !Double.isNaN(mark.parse(cell)))
                    .findFirst()
                    .ifPresent(this::settle);
        }
        double value = numbers.parse(cell);
        if (Math.abs(value) > LARGEST) {
            throw complaint(line, column, Cells.quoted(cell) + " is too large: numbers must be below 1e300");
        }
        if (Double.isNaN(value) && numbers.other().isProvedBy(cell) && !Cells.isDate(cell)) {
            throw complaint(
                    line,
                    column,
                    Cells.quoted(cell) + " does not fit the decimal "
                            + numbers.name().toLowerCase(Locale.ROOT) + " of this file; mend it, or give --decimal");
        }
        return value;
    }

    private void settle(Numbers mark) {
        numbers = mark;
        markIsKnown = true;
    }

    public IllegalArgumentException complaint(String cause) {
        return new IllegalArgumentException(path + ": " + cause);
    }

    public IllegalArgumentException complaint(Line line, int column, String cause) {
        return complaint(line.number(), column, cause);
    }

    public IllegalArgumentException complaint(long line, int column, String cause) {
        return new IllegalArgumentException(path + ", line " + line + ", column " + (column + 1)
                + (hasHeader() ? " (" + Cells.quoted(names().get(column)) + ")" : "") + ": " + cause);
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    public String id(Line line, int column) {
        if (line.get(column).isEmpty()) {
            throw complaint(line, column, "the id is empty");
        }
        return line.get(column);
    }

    public IllegalArgumentException repeatedId(long line, int column, String id, long earlierLine) {
        return complaint(line, column, "the id " + Cells.quoted(id) + " is repeated from line " + earlierLine);
    }

    /** A cell of a column of words, in the form in which a fit keeps them. */
    public String word(Line line, int column) {
        double value = numbers.parse(line.get(column));
        return Double.isFinite(value) ? Column.wordOf(value) : Cells.folded(line.get(column));
    }
}
