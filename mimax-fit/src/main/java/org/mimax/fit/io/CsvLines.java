package org.mimax.fit.io;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.mimax.fit.table.Names;

/** The lines of delimited text. Commons CSV reads those that have a quote, and the others are only cut, which is three times as fast. */
final class CsvLines {
    private final BufferedReader text;
    private final char delimiter;
    private final Iterator<CSVRecord> quoted;

    /** What Commons CSV has yet to read of the current line. */
    private Reader pending = Reader.nullReader();

    private int number;

    /** A space stands for any run of spaces. */
    CsvLines(Reader source, char delimiter) throws IOException {
        text = new BufferedReader(source, 1 << 16);
        this.delimiter = delimiter;
        Reader byLine = new Reader() {
            @Override
            public int read(char[] buffer, int from, int length) throws IOException {
                int count = pending.read(buffer, from, length);
                if (count < 0) {
                    pending = new StringReader(line().map(own -> own + "\n").orElse(""));
                }
                return count < 0 ? pending.read(buffer, from, length) : count;
            }

            @Override
            public void close() {}
        };
        quoted = CSVFormat.RFC4180
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(delimiter != '\t' && delimiter != ' ')
                .setTrailingData(true)
                .get()
                .parse(byLine)
                .iterator();
    }

    private Optional<String> line() throws IOException {
        Optional<String> line = Optional.ofNullable(text.readLine());
        number += line.isPresent() ? 1 : 0;
        return line;
    }

    /** A quote that is never closed throws an {@link java.io.UncheckedIOException}. */
    Optional<Line> next() throws IOException {
        return line().map(line -> {
            List<String> cells = new ArrayList<>();
            if (line.indexOf('"') >= 0) {
                pending = new StringReader(line + "\n");
                quoted.next().forEach(cell -> cells.add(Names.trimmed(cell)));
            } else {
                for (int from = 0, to; from <= line.length(); from = to + 1) {
                    to = line.indexOf(delimiter, from);
                    to = to < 0 ? line.length() : to;
                    cells.add(Names.trimmed(line.substring(from, to)));
                }
            }
            if (delimiter == ' ') {
                cells.removeIf(String::isEmpty);
            }
            return new Line(number, cells);
        });
    }
}
