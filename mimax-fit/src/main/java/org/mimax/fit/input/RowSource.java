package org.mimax.fit.input;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;

/** The lines of a file in one format, as cells of text, with any title and header. */
interface RowSource extends Closeable {
    Optional<Line> next() throws IOException;

    /** About how many lines there are in all, but for empty ones; 0 if that cannot be known, as of a pipe. */
    double estimatedLines() throws IOException;

    /** Whether the format hints at a decimal comma, so that 1.234 is in doubt. */
    default boolean favoursDecimalComma() {
        return false;
    }
}
