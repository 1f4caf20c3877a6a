package org.mimax.api;

import java.io.IOException;
import java.nio.file.Path;
import org.mimax.api.internal.WholeFile;

/**
 * A result that writes itself as CSV, with a header, full precision and a decimal point in every locale. Later releases
 * may add columns on the right. Not for users to implement.
 */
public interface Table {
    /**
     * Writes the table to a stream, such as {@code System.out}.
     *
     * @param out where to write
     * @throws IOException if writing fails
     */
    void writeCsv(Appendable out) throws IOException;

    /**
     * Writes the table to a file, in UTF-8. An existing file is replaced only once the new one is whole, and keeps its
     * permissions. A link is written through, and a pipe or a device into.
     *
     * @param file where to write
     * @throws IOException if writing fails
     */
    default void writeCsv(Path file) throws IOException {
        WholeFile.writeText(file, this::writeCsv);
    }
}
