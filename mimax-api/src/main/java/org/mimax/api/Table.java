package org.mimax.api;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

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
     * Writes the table to a file, in UTF-8. An existing file is replaced only once the new one is whole.
     *
     * @param file where to write
     * @throws IOException if writing fails
     */
    default void writeCsv(Path file) throws IOException {
        Path draft = file.resolveSibling(file.getFileName() + "." + System.nanoTime() + ".part");
        try {
            try (Writer out = Files.newBufferedWriter(draft)) {
                writeCsv(out);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
