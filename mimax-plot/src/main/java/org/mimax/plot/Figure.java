package org.mimax.plot;

import java.nio.file.Path;

/** A figure that can be saved. Immutable: each call returns a copy. Not for users to implement. */
public interface Figure {
    /**
     * Sets a title; there is none by default.
     *
     * @param title plain text
     * @return a copy with that title
     */
    Figure title(String title);

    /**
     * Draws the figure into a file. An existing file is replaced only once the new one is whole.
     *
     * @param file ends in {@code .png} or {@code .pdf}, which chooses the format
     * @return the file
     * @throws java.io.UncheckedIOException if it cannot be written
     */
    Path save(Path file);

    /**
     * Draws the figure into a file, as {@link #save(Path)} does.
     *
     * @param file the file's name
     * @return the file
     */
    default Path save(String file) {
        return save(Path.of(file));
    }
}
