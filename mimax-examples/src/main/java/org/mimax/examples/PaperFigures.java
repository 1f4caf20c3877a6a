package org.mimax.examples;

import java.io.IOException;
import java.nio.file.Path;

/** What do the paper's figures look like? Draws figs. 1a and 1b and writes their data, as {@code mimax reproduce} does. */
public final class PaperFigures {
    private PaperFigures() {}

    /**
     * Runs the example.
     *
     * @param args the directory to write into; by default the current one
     * @throws IOException if a file cannot be written
     */
    public static void main(String... args) throws IOException {
        org.mimax.cli.commands.ReproducedFigures.write(Path.of(args.length == 0 ? "." : args[0]));
    }
}
