package org.mimax.examples.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --plot} option. */
final class PlotOption {
    @Option(names = "--plot", paramLabel = "FILE", description = "Also draw a figure, into a .png or .pdf file.")
    private @Nullable Path file;

    /** The file, checked now so that a slip in its name does not waste a long run. */
    Optional<Path> file() {
        if (file == null) {
            return Optional.empty();
        }
        Words words = new Words("--plot", file.toString());
        if (!words.text().matches("(?is).*\\.(png|pdf)") || Files.isDirectory(file)) {
            throw words.mistake("a file that ends in .png or .pdf");
        }
        Path directory = file.toAbsolutePath().resolveSibling(".");
        if (!Files.isDirectory(directory) || !Files.isWritable(directory)) {
            throw words.mistake("a file in a directory that exists and is writable");
        }
        return Optional.of(file);
    }
}
