package org.mimax.cli.options;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Checks a file that is to be written before the work starts, so that a slip in its name does not waste a long run. */
public final class OutputFile {
    private OutputFile() {}

    public static void check(String option, Path file, List<Path> inputs) throws IOException {
        Path directory = file.toAbsolutePath().resolveSibling(".");
        if (Files.isDirectory(file)
                || !Files.isDirectory(directory)
                || !Files.isWritable(Files.exists(file) ? file : directory)) {
            throw new IllegalArgumentException(
                    option + " needs a file in a directory that exists and is writable, but got '" + file + "'");
        }
        for (Path input : inputs) {
            if (Files.exists(file) && Files.exists(input) && Files.isSameFile(file, input)) {
                throw new IllegalArgumentException(option + " would overwrite " + input + ", which is to be read");
            }
        }
    }
}
