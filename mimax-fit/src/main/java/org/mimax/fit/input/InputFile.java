package org.mimax.fit.input;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.mimax.api.internal.Interruption;
import org.mimax.fit.table.Limits;
import org.mimax.fit.table.ViewData;
import org.mimax.fit.table.Words;

/** A table that is read line by line. Every complaint names the file, and the line and column where it has them. */
public final class InputFile implements Closeable {
    public final Input input;
    public final Reading reading;
    private final RowSource source;
    private final Layout layout;

    private final Map<String, Integer> places = new HashMap<>();
    private final Map<String, Integer> foldedPlaces = new HashMap<>();

    /** Lines that have been read and not yet given out. */
    private final Deque<Line> ahead = new ArrayDeque<>();

    private final Set<String> missingWords = new HashSet<>();
    private final Set<Double> missingNumbers = new HashSet<>();
    private final SummaryRows summaries = new SummaryRows(this::nextRow);
    private final List<String> noted = new ArrayList<>();
    private Numbers numbers = Numbers.POINT;

    /** Whether a cell has shown which the decimal mark is, or the user has said. */
    private boolean markIsKnown;

    private InputFile(Input input, Reading reading, RowSource source, Set<String> expected) throws IOException {
        this.input = input;
        this.reading = reading;
        this.source = source;
        reading.missing.stream().map(Words::trimmed).forEach(text -> {
            if (Numbers.isNumber(text)) {
                missingNumbers.add(
                        Double.isNaN(Numbers.POINT.parse(text))
                                ? Numbers.COMMA.parse(text)
                                : Numbers.POINT.parse(text));
            } else {
                missingWords.add(text.toLowerCase(Locale.ROOT));
            }
        });
        List<Line> head = new ArrayList<>();
        Layout.Head size = new Layout.Head();
        for (Optional<Line> next = source.next();
                next.isPresent();
                next = size.isEnough() ? Optional.empty() : source.next()) {
            Line line = next.get();
            ahead.add(line);
            size.add(line.length(), line.isBlank() || line.isComment());
            if (source.firstColumn() > 0) {
                head.add(line);
            } else if (!line.isBlank()) {
                // To the layout, a word for "missing" is no name.
                head.add(new Line(
                        line.number(),
                        line.cells().stream()
                                .map(cell -> missingWords.contains(cell.toLowerCase(Locale.ROOT)) ? "NA" : cell)
                                .toList()));
            }
        }
        Limits.COLUMNS
                .named("the number of columns of " + input)
                .check(Math.max(1, Layout.width(head) - source.firstColumn()));
        Layout found = source.layout(head, reading.header, expected);
        // Metadata has few numbers, so one word among them would make its first row look like a line of units.
        layout = reading.metadata.equals(Optional.of(input)) ? found.withOneHeaderLine(head) : found;
        List<String> prefixes = Stream.of("", source.omittedPrefix()).distinct().toList();
        for (int j = firstColumn(); j < names().size(); j++) {
            for (String prefix : prefixes) {
                String name = prefix + names().get(j);
                places.putIfAbsent(name, j);
                foldedPlaces.putIfAbsent(Words.folded(name), j);
            }
        }
        Supplier<Optional<Numbers>> shown = () -> layout.sample().stream()
                .flatMap(line -> line.cells().stream())
                .flatMap(cell -> Stream.of(Numbers.values())
                        .filter(mark -> cell.indexOf(mark.mark) >= 0 && mark.isProvedBy(cell)))
                .findFirst();
        source.decimalMark()
                .or(() -> reading.decimalMark)
                .map(mark -> mark == ',' ? Numbers.COMMA : Numbers.POINT)
                .or(shown)
                .ifPresent(this::settle);
    }

    /** The names of columns that a file is expected to have help to find its header. */
    public static InputFile open(Input input, Reading reading, Collection<String> expected) {
        try {
            RowSource source = input.open(reading);
            try {
                return new InputFile(
                        input,
                        reading,
                        source,
                        expected.stream().map(Words::folded).collect(Collectors.toSet()));
            } catch (IOException | RuntimeException e) {
                source.close();
                throw e;
            }
        } catch (IOException e) {
            throw failure(input, reading, e);
        }
    }

    static RuntimeException failure(Input input, Reading reading, IOException e) {
        if (e instanceof ZipException || e instanceof EOFException) {
            return new IllegalArgumentException(input + " is packed with gzip, but damaged or cut short", e);
        }
        return e instanceof CharacterCodingException
                ? new IllegalArgumentException(
                        input + " is not " + reading.encoding + " text; save it as CSV in UTF-8"
                                + reading.advice(", or name its encoding, as in %s", "encoding", "windows-1252"),
                        e)
                : new UncheckedIOException("cannot read " + input + ": " + e.getMessage(), e);
    }

    /** What a report calls the view. */
    public String name() {
        return input + reading.pattern.map(pattern -> " (" + pattern + ")").orElse("");
    }

    public List<String> names() {
        return layout.names();
    }

    /** Whether a reader of the file may have expected a header, and should hear that it has none. */
    public boolean lacksHeader() {
        return !hasHeader() && firstColumn() == 0;
    }

    public boolean hasHeader() {
        return layout.headerLines() > 0;
    }

    /** The column of a name, in any letter case if none has it exactly. */
    public OptionalInt column(String name) {
        Integer place = places.getOrDefault(name, foldedPlaces.get(Words.folded(name)));
        return place == null ? OptionalInt.empty() : OptionalInt.of(place);
    }

    /** The same for a column that must be there, for a given purpose. */
    int column(String name, String purpose) {
        return column(name)
                .orElseThrow(() -> complaint("it has no column " + Words.quoted(name) + " " + purpose
                        + "; its columns are " + Words.listed(ownNames())));
    }

    public int idColumn(String name) {
        return leadsWithIds() ? column(name).orElse(0) : column(name, "to join on");
    }

    /** Whether the first column has ids that answer to any name, as the header of a transposed file has. */
    public boolean leadsWithIds() {
        return source.leadsWithIds();
    }

    /** 1 if the first column only makes room for ids, and is none of the table's own. */
    public int firstColumn() {
        return source.firstColumn();
    }

    /** The names from there on. */
    public List<String> ownNames() {
        return names().subList(firstColumn(), names().size());
    }

    /** Whether its rows' cells are {@link SparseCells}. */
    public boolean isSparse() {
        return layout.sample().stream().anyMatch(line -> line.cells() instanceof SparseCells);
    }

    /** Where a user finds a row: its line, or its column in a transposed file. */
    public String place(long line) {
        return source.place(line);
    }

    /** A column's cells in the first rows. */
    List<String> sample(int column) {
        return layout.sample().stream().map(line -> line.get(column)).toList();
    }

    double estimatedRows() {
        try {
            return Math.max(0, source.estimatedLines() - layout.firstLine() + 1);
        } catch (IOException e) {
            throw failure(input, reading, e);
        }
    }

    /** Some columns' cells in the first rows, without using them up; a pipe shows only those of the sample. */
    List<List<String>> preview(List<Integer> columns, int rows) {
        Function<Line, List<String>> cells =
                line -> columns.stream().map(line::get).toList();
        if (input.isPipe()) {
            return layout.sample().stream().map(cells).toList();
        }
        try (InputFile again = open(input, reading, reading.id.stream().toList())) {
            return again.rows()
                    .filter(line -> !line.isBlank())
                    .limit(rows)
                    .map(cells)
                    .toList();
        } catch (IOException e) {
            throw failure(input, reading, e);
        }
    }

    /** Adds to the notices. */
    void note(String notice) {
        noted.add(notice);
    }

    /** Says that words, folded, are data even where they look like the title of a sum. */
    public void expectWords(Collection<String> words) {
        summaries.ordinary.addAll(words);
    }

    /** What was skipped, once all rows are read. */
    public List<String> notices() {
        List<String> notices = new ArrayList<>(source.notices());
        notices.addAll(noted);
        if (layout.headerLines() > 1) {
            notices.add("took " + layout.headerLines() + (reading.isTransposed ? " columns" : " lines")
                    + " for its header, up to " + place(layout.firstLine() - 1));
        }
        if (!summaries.found.isEmpty()) {
            notices.add("left out " + Words.listed(summaries.found) + " at its end, as a summary of the other rows");
        }
        return notices;
    }

    /** The next row, which may be blank. */
    public Optional<Line> next() {
        Optional<Line> found = firstColumn() > 0 ? read() : summaries.next();
        found.filter(line -> !line.isBlank()).ifPresent(this::checkWidth);
        return found;
    }

    private Optional<Line> nextRow() {
        Optional<Line> found = read();
        for (int skipped = 0; found.isPresent() && isSkipped(found.get()); skipped++) {
            if (skipped == Limits.MOST_ROWS) {
                throw complaint(
                        "it has over " + Limits.MOST_ROWS + " empty lines or comments on end, so it is no table");
            }
            found = read();
        }
        return found;
    }

    /** An empty line is a row only where the table has one column, and a comment only if it has a row's cells. */
    private boolean isSkipped(Line line) {
        return line.number() < layout.firstLine()
                || (line.isVoid() && names().size() > 1)
                || (line.isComment()
                        && (line.filled() == 1
                                ? line.get(0).startsWith("# ") || names().size() > 1
                                : line.cells().size() != names().size()));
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
            throw failure(input, reading, e);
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
            throw new IllegalArgumentException(input + ", line " + line.number() + ": it has " + size
                    + " cells, but the table has " + width + " columns");
        }
    }

    public boolean isMissing(String cell) {
        return Cells.isMissing(cell)
                || (!missingWords.isEmpty() && missingWords.contains(cell.toLowerCase(Locale.ROOT)))
                || (!missingNumbers.isEmpty() && missingNumbers.contains(numbers.parse(cell)));
    }

    /** The same for a cell of a line, without making text of one that is held as a number. */
    public boolean isMissing(Line line, int column) {
        if (line.cells() instanceof DenseCells cells && cells.isNumber(column)) {
            return Double.isNaN(orMissing(cells.number(column)));
        }
        return isMissing(line.get(column));
    }

    /** A number, or NaN if it stands for a missing one. */
    public double orMissing(double value) {
        return !missingNumbers.isEmpty() && missingNumbers.contains(value) ? Double.NaN : value;
    }

    /** The share of the cells of its first rows that it lists; 1 unless it is sparse. */
    double density() {
        return layout.sample().stream()
                .mapToDouble(line -> line.cells() instanceof SparseCells cells && !isMissing("0")
                        ? (double) cells.places.length / cells.size()
                        : 1)
                .average()
                .orElse(1);
    }

    /** The complaint about a word where a number belongs, with further advice. */
    public IllegalArgumentException noNumber(long line, int column, String word, String more) {
        return complaint(
                line,
                column,
                Words.quoted(word) + " is not a number" + more
                        + reading.advice("; if it stands for a missing value, give %s", "missing", word));
    }

    /** A class name; empty if it is missing. */
    String label(Line line, int column) {
        return isMissing(line.get(column)) ? "" : Normalizer.normalize(line.get(column), Normalizer.Form.NFC);
    }

    /** A cell that is not missing as a number; NaN if it is a word. */
    public double number(Line line, int column) {
        if (line.cells() instanceof DenseCells cells && cells.isNumber(column)) {
            return cells.number(column);
        }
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
        return Double.isFinite(value) ? Words.ofNumber(value) : Words.folded(line.get(column));
    }

    /** The id of a row that is not blank. */
    public String id(Line line, int column) {
        if (line.get(column).isEmpty()) {
            throw complaint(line.number(), column, "the id is empty");
        }
        return line.get(column);
    }

    public IllegalArgumentException repeatedId(long line, int column, String id, long earlierLine) {
        return complaint(line, column, "the id " + Words.quoted(id) + " is repeated from " + place(earlierLine));
    }

    public IllegalArgumentException complaint(String cause) {
        return new IllegalArgumentException(input + ": " + cause);
    }

    public IllegalArgumentException complaint(long line, int column, String cause) {
        return new IllegalArgumentException(input + ", " + source.place(line, column)
                + (hasHeader() && column >= firstColumn() ? " (" + Words.quoted(names().get(column)) + ")" : "") + ": "
                + cause);
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
