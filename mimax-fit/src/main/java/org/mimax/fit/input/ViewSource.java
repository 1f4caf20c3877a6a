package org.mimax.fit.input;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.mimax.api.internal.Range;

/** Where one view is read from, and how. */
public record ViewSource(Input input, Reading reading) {
    /** The views that some files hold, each with a reading of its own. */
    public static List<ViewSource> of(List<Input> inputs, Reading reading) {
        boolean split = !reading.split.isEmpty();
        if (split && inputs.size() != 1) {
            throw new IllegalArgumentException("the number of files to split must be 1, but was " + inputs.size()
                    + "; put a pattern in quotes, so that no shell takes it for files");
        }
        int views = split ? reading.split.size() : inputs.size();
        reading.transposed.forEach(view -> Range.of("the place of a transposed view among those given", 1, views)
                .check(view.intValue()));
        return IntStream.range(0, views)
                .mapToObj(v -> new ViewSource(inputs.get(split ? 0 : v), reading.with(copy -> {
                    copy.isTransposed = split ? !reading.transposed.isEmpty() : reading.transposed.contains(v + 1);
                    copy.pattern = split ? Optional.of(reading.split.get(v)) : Optional.empty();
                    copy.fileNumber = split ? 1 : v + 1;
                })))
                .toList();
    }

    /** The names of columns that the file is expected to have help to find its header, and to tell a wrong layout. */
    public InputFile open(Collection<String> expected) {
        Split.checkSource(input, reading);
        InputFile file = InputFile.open(input, reading, expected);
        try {
            Split.check(file);
            if (expected.stream().anyMatch(name -> file.column(name).isEmpty())) {
                Orientation.checkExpected(file, expected);
                LongTable.check(file);
            }
            return file;
        } catch (RuntimeException e) {
            IOUtils.closeQuietly(file);
            throw e;
        }
    }
}
