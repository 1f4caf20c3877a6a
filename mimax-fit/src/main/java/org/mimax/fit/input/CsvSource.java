package org.mimax.fit.input;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVException;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ProxyReader;
import org.mimax.data.Memory;
import org.mimax.fit.table.Limits;
import org.mimax.fit.table.Words;

/** Text whose cells a delimiter parts. */
final class CsvSource implements RowSource {
    /** Well above a line of the widest table. */
    private static final int LONGEST_LINE = 1 << 23;

    /** The lines are counted in so many bytes at most, which takes a fraction of a second. */
    private static final int COUNTED = 1 << 28;

    /** A small packed file can hold comments without end. Short ones run into the limit on lines instead. */
    private static final int MOST_COMMENTED = 1 << 25;

    private static final int SHORT_COMMENT = 50;

    /** First lines of over so many characters are held against the limits before they are parsed. */
    private static final int LONG_LINE = 1 << 17;

    /** What a character and a cell of the first lines take, with their copies. */
    private static final double CHARACTER_BYTES = 8;

    private static final double CELL_BYTES = 60;

    private final Path path;
    private final boolean packed;
    private final PushbackReader text;
    private final char delimiter;
    private final Lines lines;

    /** The characters that were read since the last line ended, and the cells of the last that had any. */
    private long pending;

    private int width;

    /** The characters of all long comments so far. */
    private long commented;

    /** A byte-order mark overrules the encoding that was given. */
    CsvSource(Path path, InputStream bytes, byte[] start, boolean packed, Reading reading) throws IOException {
        this.path = path;
        this.packed = packed;
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        Charset encoding = Charsets.toCharset(marked.getBOMCharsetName(), reading.encoding);
        if (new String(start, encoding).indexOf(0) >= 0) {
            throw new IllegalArgumentException(
                    path + " is not text, since it holds zero bytes; save it as CSV in UTF-8");
        }
        Reader decoded = new BufferedReader(bounded(new InputStreamReader(marked, encoding.newDecoder())), 1 << 16);
        String head = head(decoded, reading);
        delimiter = reading.delimiter.isPresent() ? reading.delimiter.get() : Delimiters.of(head);
        text = new PushbackReader(decoded, head.length() + 1);
        text.unread(head.toCharArray());
        lines = new Lines(text, delimiter);
    }

    /** A line that never ends must not fill the memory. */
    private Reader bounded(Reader plain) {
        return new ProxyReader(plain) {
            @Override
            protected void afterRead(int count) {
                pending += count;
                if (pending > LONGEST_LINE) {
                    throw lines == null
                            ? new IllegalArgumentException(
                                    path + ": it has a line of over " + LONGEST_LINE + " characters, so it is no table")
                            : complaint(
                                    lines.position(),
                                    "a quote is opened and never closed, or the line has over " + LONGEST_LINE
                                            + " characters");
                }
            }
        };
    }

    private String head(Reader from, Reading reading) throws IOException {
        StringBuilder head = new StringBuilder();
        Layout.Head size = new Layout.Head();
        int lineStart = 0;
        double bytes = 0;
        for (int c = from.read(); c >= 0; c = size.isEnough() ? -1 : from.read()) {
            head.append((char) c);
            if (c == '\n' || c == '\r') {
                size.add(head.length() - lineStart, head.length() - lineStart == 1 || head.charAt(lineStart) == '#');
                if (head.length() - lineStart > LONG_LINE) {
                    long cells = Delimiters.leastCells(head.substring(lineStart), reading.delimiter);
                    if (!reading.isTransposed) {
                        Limits.COLUMNS.named("the number of columns of " + path).check((double) cells);
                    }
                    bytes += CHARACTER_BYTES * (head.length() - lineStart) + CELL_BYTES * cells;
                    Memory.require(bytes, "reading the first lines of " + path);
                }
                lineStart = head.length();
                pending = 0;
            }
        }
        return head.toString();
    }

    @Override
    public Optional<Line> next() throws IOException {
        long first = lines.position();
        try {
            Optional<Line> line = lines.next();
            pending = 0;
            if (line.isPresent()
                    && line.get().number() > first
                    && swallowsRows(line.get().cells())) {
                throw complaint(
                        first,
                        "a stray quote takes the rows from here to line "
                                + line.get().number() + " for one cell; delete it");
            }
            commented += line.filter(CsvSource::isLongComment).map(Line::length).orElse(0);
            if (commented > MOST_COMMENTED) {
                throw complaint(first, "its comments have over " + MOST_COMMENTED + " characters, so it is no table");
            }
            width = line.filter(found -> !found.isVoid())
                    .map(found -> found.cells().size())
                    .orElse(width);
            return line;
        } catch (CSVException e) {
            throw complaint(first, "a quote is opened and never closed");
        }
    }

    /** A row whose id starts with the sign is none. */
    private static boolean isLongComment(Line line) {
        return line.isComment()
                && (line.cells().size() == 1
                        || (line.cells().size() == 2 && line.get(0).equals("#")))
                && line.length() > SHORT_COMMENT;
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
            int last = parts.size() - 1;
            // Prose may have as many commas as a row, but it has words where the row has numbers.
            return last > 0
                    && j + parts.get(0).length >= full
                    && parts.subList(1, last).stream().allMatch(part -> part.length >= full)
                    && parts.get(last).length + cells.size() - 1 - j == full
                    && (numbers.length == 0
                            || Arrays.stream(numbers)
                                    .mapToObj(k -> k < j ? parts.get(last)[k] : parts.get(0)[k - j])
                                    .anyMatch(cell -> !Cells.isWord(Words.trimmed(cell))));
        });
    }

    private IllegalArgumentException complaint(long line, String cause) {
        return new IllegalArgumentException(path + ", line " + line + ": " + cause);
    }

    @Override
    public double estimatedLines() throws IOException {
        if (Formats.isStandardInput(path) || !Files.isRegularFile(path)) {
            return 0;
        }
        long count = 0;
        long read = 0;
        byte[] block = new byte[1 << 16];
        Arrays.fill(block, (byte) '\n');
        try (BoundedInputStream file =
                        BoundedInputStream.builder().setPath(path).get();
                InputStream in = packed ? Formats.unpacked(file) : file) {
            for (int size = in.read(block, 1, block.length - 1);
                    size > 0 && read < COUNTED;
                    size = in.read(block, 1, block.length - 1)) {
                count += lineStarts(block, size);
                read += size;
                block[0] = block[size];
            }
            return read < COUNTED ? count : (double) count * Files.size(path) / file.getCount();
        }
    }

    /** Among so many bytes after the first, those that follow a line break and are none. In UTF-16 a zero stands between. */
    private static int lineStarts(byte[] block, int size) {
        int count = 0;
        for (int i = 0; i < size; i++) {
            if (block[i] == '\n' || block[i] == '\r') {
                byte next = block[block[i + 1] == 0 && i + 2 <= size ? i + 2 : i + 1];
                count += next == '\n' || next == '\r' || next == 0 ? 0 : 1;
            }
        }
        return count;
    }

    @Override
    public boolean favoursDecimalComma() {
        return delimiter == ';';
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
