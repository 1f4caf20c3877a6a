package org.mimax.fit.input;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The lines of a file in one format, as cells of text, with any title and header. */
interface RowSource extends Closeable {
    Optional<Line> next() throws IOException;

    /** About how many lines there are in all, given the first; 0 if that cannot be known, as of a pipe. */
    double estimatedLines(List<Line> first) throws IOException;

    /** Whether the format hints at a decimal comma, so that 1.234 is in doubt. */
    default boolean favoursDecimalComma() {
        return false;
    }

    /** Chooses the format. */
    static RowSource open(Path path, Reading reading) throws IOException {
        if (!Files.isReadable(path) || Files.isDirectory(path)) {
            throw new IllegalArgumentException(path
                    + (Files.isDirectory(path)
                            ? " is a directory"
                            : Files.exists(path) ? " cannot be read" : " does not exist"));
        }
        InputStream bytes = Files.newInputStream(path);
        try {
            return new CsvSource(path, bytes, reading);
        } catch (IOException | RuntimeException e) {
            bytes.close();
            throw e;
        }
    }
}
