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
     * Draws the figure into a file. An existing file is replaced only once the new one is whole, and keeps its permissions.
     *
     * @param file ends in {@code .png}, {@code .pdf} or {@code .svg}, which chooses the format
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

    /**
     * Sets the size on the page, such as 86 mm for a journal's column; by default 155 by 85.
     *
     * @param width in millimetres, from 30 to 1,000
     * @param height likewise
     * @return a copy with that setting
     */
    default Figure size(double width, double height) {
        return Plot.of(this).size(width, height);
    }

    /**
     * Sets the size of the text on the page; by default 7 points.
     *
     * @param points from 3 to 36
     * @return a copy with that setting
     */
    default Figure fontSize(double points) {
        return Plot.of(this).fontSize(points);
    }

    /**
     * Sets the ends of the horizontal axis.
     *
     * @param from the left end
     * @param to the right end
     * @return a copy with that setting
     */
    default Figure xRange(double from, double to) {
        return Plot.of(this).xRange(from, to);
    }

    /**
     * Sets the ends of the vertical axis.
     *
     * @param from the lower end
     * @param to the upper end
     * @return a copy with that setting
     */
    default Figure yRange(double from, double to) {
        return Plot.of(this).yRange(from, to);
    }

    /**
     * Names the horizontal axis.
     *
     * @param label plain text
     * @return a copy with that setting
     */
    default Figure xLabel(String label) {
        return Plot.of(this).xLabel(label);
    }

    /**
     * Names the vertical axis.
     *
     * @param label plain text
     * @return a copy with that setting
     */
    default Figure yLabel(String label) {
        return Plot.of(this).yLabel(label);
    }

    /**
     * Places the legend.
     *
     * @param place where it goes
     * @return a copy with that setting
     */
    default Figure legend(Legend place) {
        return Plot.of(this).legend(place);
    }
}
