package org.mimax.fit.files;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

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

    /** Throws an UncheckedIOException for a quote that is never closed, and for bytes that are no text. */
    Optional<Line> next() {
        if (!records.hasNext()) {
            return Optional.empty();
        }
        String[] cells = records.next().values();
        Arrays.setAll(cells, i -> Cells.trimmed(cells[i]));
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
