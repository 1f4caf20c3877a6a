package org.mimax.fit.input;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.csv.CSVException;
import org.apache.commons.io.input.BOMInputStream;

/** Text whose cells a delimiter parts. */
final class CsvSource implements RowSource {
    /** Well above a line of the widest table. */
    private static final int LONGEST_LINE = 1 << 23;

    private final Path path;
    private final PushbackReader text;
    private final char delimiter;
    private final Lines lines;

    CsvSource(Path path, InputStream bytes, Reading reading) throws IOException {
        this.path = path;
        Reader decoded = new BufferedReader(
                new InputStreamReader(
                        BOMInputStream.builder().setInputStream(bytes).get(), reading.encoding.newDecoder()),
                1 << 16);
        String head = head(decoded);
        delimiter = reading.delimiter.isPresent() ? reading.delimiter.get() : Delimiters.of(head);
        text = new PushbackReader(decoded, head.length() + 1);
        text.unread(head.toCharArray());
        lines = new Lines(text, delimiter);
    }

    private String head(Reader from) throws IOException {
        StringBuilder head = new StringBuilder();
        int count = 0;
        int lineStart = 0;
        for (int c = from.read(); c >= 0; c = from.read()) {
            if (c == 0) {
                throw new CharacterCodingException();
            }
            head.append((char) c);
            if (head.length() - lineStart > LONGEST_LINE) {
                throw new IllegalArgumentException(
                        path + ": it has a line of over " + LONGEST_LINE + " characters, so it is no table");
            }
            if (c == '\n' || c == '\r') {
                count += head.length() - lineStart > 1 ? 1 : 0;
                lineStart = head.length();
                if (Layout.isEnough(count, lineStart)) {
                    break;
                }
            }
        }
        return head.toString();
    }

    @Override
    public Optional<Line> next() throws IOException {
        try {
            return lines.next();
        } catch (CSVException e) {
            throw new IllegalArgumentException(
                    path + ", line " + lines.position() + ": a quote is opened and never closed", e);
        }
    }

    @Override
    public double estimatedLines(List<Line> first) throws IOException {
        return Files.isRegularFile(path)
                ? Files.size(path)
                        / first.stream().mapToInt(Line::length).average().orElse(1)
                : 0;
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
