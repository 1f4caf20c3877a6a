package org.mimax.fit.input;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A file or a folder; "-" is standard input. */
public record FileInput(Path path) implements Input {
    public static List<Input> of(Path... paths) {
        return Stream.of(paths).<Input>map(FileInput::new).toList();
    }

    @Override
    public RowSource open(Reading reading) throws IOException {
        return Formats.open(path, reading);
    }

    @Override
    public boolean isPipe() {
        return Formats.isStandardInput(path) || (Files.exists(path) && !Formats.canBeReadAgain(path));
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
