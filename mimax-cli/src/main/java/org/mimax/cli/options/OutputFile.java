package org.mimax.cli.options;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.mimax.api.internal.WholeFile;

/** Checks a file that is to be written before the work starts, so that a slip in its name does not waste a long run. */
public final class OutputFile {
    private OutputFile() {}

    /** The others are all files that the command reads or writes besides. */
    public static void check(String option, Path file, List<Path> others) throws IOException {
        Path directory = file.toAbsolutePath().resolveSibling(".");
        if (Files.isDirectory(file)
                || !Files.isDirectory(directory)
                || !Files.isWritable(Files.exists(file) ? file : directory)) {
            throw new IllegalArgumentException(
                    option + " needs a file in a directory that exists and is writable, but got '" + file + "'");
        }
        for (Path other : others) {
            if ((Files.exists(file) && Files.exists(other))
                    ? Files.isSameFile(file, other)
                    : place(file).equals(place(other))) {
                throw new IllegalArgumentException(
                        option + " would overwrite " + other + ", which the command also reads or writes");
            }
        }
    }

    /** Where a file is or will be, through links that may lead nowhere yet. */
    private static Path place(Path file) throws IOException {
        Path target = WholeFile.target(file);
        Path directory = target.resolveSibling(".");
        return Files.isDirectory(directory)
                ? directory.toRealPath().resolve(String.valueOf(target.getFileName()))
                : target;
    }
}
