package org.mimax.fit.input;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** Where one view is read from, and how. */
public record ViewSource(Path path, Reading reading) {
    /** The views that some files hold, each with a reading of its own. */
    public static List<ViewSource> of(List<Path> paths, Reading reading) {
        return paths.stream()
                .map(path -> new ViewSource(path, reading.with(copy -> {})))
                .toList();
    }

    /** The names of columns that the file is expected to have help to find its header. */
    public InputFile open(Collection<String> expected) {
        return InputFile.open(path, reading, expected);
    }
}
