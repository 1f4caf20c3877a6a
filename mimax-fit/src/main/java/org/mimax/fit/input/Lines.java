package org.mimax.fit.input;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.mimax.fit.table.Words;

/** The records of a text, with a given delimiter. A space stands for any run of spaces. */
final class Lines {
    private final CSVParser parser;
    private final Iterator<CSVRecord> records;
    private final boolean spaced;
    private long last;

    Lines(Reader text, char delimiter) throws IOException {
        spaced = delimiter == ' ';
        parser = CSVFormat.RFC4180
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(delimiter != '\t' && !spaced)
                .setTrailingData(true)
                .get()
                .parse(text);
        records = parser.iterator();
    }

    /** Throws a {@link CSVException} for a quote that is never closed. */
    Optional<Line> next() throws IOException {
        try {
            if (!records.hasNext()) {
                return Optional.empty();
            }
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
        String[] cells = records.next().values();
        Arrays.setAll(cells, i -> Words.trimmed(cells[i]));
        last = parser.getCurrentLineNumber();
        return Optional.of(new Line(
                last,
                spaced ? Arrays.stream(cells).filter(cell -> !cell.isEmpty()).toList() : Arrays.asList(cells)));
    }

    /** The number of the line after the last record. */
    long position() {
        return last + 1;
    }
}
