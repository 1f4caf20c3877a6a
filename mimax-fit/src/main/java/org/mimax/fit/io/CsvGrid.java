package org.mimax.fit.io;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVException;
import org.apache.commons.io.input.ProxyReader;
import org.mimax.data.Memory;
import org.mimax.fit.table.InputException;
import org.mimax.fit.table.MissingValues;
import org.mimax.fit.table.Names;
import org.mimax.fit.table.Numbers;
import org.mimax.fit.table.ReadOptions;

/** The lines of delimited text. */
final class CsvGrid implements Grid {
    /** Well above a line of the widest table. */
    private static final int LONGEST_LINE = 1 << 23;

    /** What a character of the first lines takes at most, once they are cells. */
    private static final double HEAD_BYTES = 40;

    private final Source source;
    private final char delimiter;
    private final CsvLines lines;

    /** The characters since the last line ended, and that line's number. */
    private long pending;

    private int last;

    /** The cells of the last line that had several. */
    private int width;

    CsvGrid(Source source, ReadOptions options) throws IOException {
        this.source = source;
        Reader decoded = new BufferedReader(bounded(CsvFormat.text(source, options.encoding)), 1 << 16);
        String head = head(decoded);
        Memory.require(HEAD_BYTES * head.length(), "reading the first lines of " + source.name);
        delimiter = options.delimiter.isPresent() ? options.delimiter.get() : Delimiters.of(head);
        PushbackReader text = new PushbackReader(decoded, head.length() + 1);
        text.unread(head.toCharArray());
        lines = new CsvLines(text, delimiter);
    }

    /** A line that never ends must not fill the memory. */
    private Reader bounded(Reader plain) {
        return new ProxyReader(plain) {
            @Override
            protected void afterRead(int count) {
                pending += count;
                if (pending > LONGEST_LINE) {
                    throw error("a quote is opened and never closed, or the line has over " + LONGEST_LINE
                            + " characters, so it is no table");
                }
            }
        };
    }

    private String head(Reader from) throws IOException {
        StringBuilder head = new StringBuilder();
        Head size = new Head();
        int lineStart = 0;
        for (int c = from.read(); c >= 0; c = size.isEnough() ? -1 : from.read()) {
            head.append((char) c);
            if (c == '\n' || c == '\r') {
                size.add(head.length() - lineStart, head.length() - lineStart == 1 || head.charAt(lineStart) == '#');
                lineStart = head.length();
                pending = 0;
            }
        }
        return head.toString();
    }

    @Override
    public Optional<Line> next() throws IOException {
        Optional<Line> next;
        try {
            next = lines.next();
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CSVException) {
                throw error("a quote is opened and never closed");
            }
            throw Objects.requireNonNull(e.getCause());
        }
        if (next.isEmpty()) {
            return next;
        }
        Line line = next.get();
        if (line.number() > last + 1 && swallowsRows(line.cells())) {
            throw error(
                    "a stray quote takes the rows from here to line " + line.number() + " for one value; delete it");
        }
        pending = 0;
        last = line.number();
        width = line.size() > 1 ? line.size() : width;
        return Optional.of(line);
    }

    /** A quoted cell may have line breaks. But if each of its lines would be a whole row, its quotes are strays. */
    private boolean swallowsRows(List<String> cells) {
        int full = Math.max(width, cells.size());
        Pattern parting = Pattern.compile(delimiter == ' ' ? " +" : Pattern.quote(String.valueOf(delimiter)));
        int[] numbers = IntStream.range(0, cells.size())
                .filter(k -> Numbers.isNumber(cells.get(k)))
                .toArray();
        return IntStream.range(0, cells.size()).anyMatch(j -> {
            List<String[]> parts = cells.get(j)
                    .lines()
                    .filter(part -> !part.isEmpty())
                    .map(part -> parting.split(part, -1))
                    .toList();
            int end = parts.size() - 1;
            // Prose may have as many commas as a row, but it has words where the row has numbers.
            return end > 0
                    && j + parts.get(0).length >= full
                    && parts.subList(1, end).stream().allMatch(part -> part.length >= full)
                    && parts.get(end).length + cells.size() - 1 - j == full
                    && (numbers.length == 0
                            || Arrays.stream(numbers)
                                    .mapToObj(k -> k < j ? parts.get(end)[k] : parts.get(0)[k - j])
                                    .anyMatch(cell -> !MissingValues.isWord(Names.trimmed(cell))));
        });
    }

    private InputException error(String cause) {
        return new InputException(source.name + ", line " + (last + 1) + ": " + cause);
    }

    @Override
    public boolean favoursDecimalComma() {
        return delimiter == ';';
    }

    @Override
    public double progress() {
        return source.progress();
    }
}
