package org.mimax.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only the commands fit and predict do: their pipes and their heap. */
class FitCommandsIT {
    @TempDir
    Path directory;

    @BeforeEach
    void copyTheSamples() throws IOException {
        for (String name : List.of("camera.csv", "scale.csv", "known.csv")) {
            Files.copy(Run.ROOT.resolve("docs/samples").resolve(name), directory.resolve(name));
        }
    }

    private Run run(String commandLine) throws Exception {
        return Run.of(directory, commandLine, "");
    }

    @Test
    void aFitReadsPipesAndLeavesStandardErrorAlone() throws Exception {
        Run run = run("gzip < scale.csv | ./mimax fit <(cat camera.csv) - --refits 0");
        assertThat(run.out()).as(run.err()).startsWith("Read 300 rows");
        assertThat(run.err().lines()).allMatch(line -> line.startsWith("fitting: "));
    }

    @Tag("slow")
    @Test
    void theHeapThatARefusalNamesIsEnough() throws Exception {
        SplittableRandom random = new SplittableRandom(1);
        for (String name : List.of("a.csv", "b.csv")) {
            Files.write(
                    directory.resolve(name),
                    IntStream.range(0, 70_000)
                            .mapToObj(i -> String.join(
                                    ",",
                                    random.ints(8, 0, 1000)
                                            .mapToObj(cell -> "" + (cell + 900 * (i % 2)))
                                            .toList()))
                            .toList());
        }
        Matcher heap = Pattern.compile("-Xmx\\d+m")
                .matcher(run("JAVA_OPTS=-Xmx24m ./mimax fit a.csv b.csv").err());
        assertThat(heap.find()).isTrue();
        Run run = run("JAVA_OPTS=" + heap.group() + " ./mimax fit a.csv b.csv");
        assertThat(run.out()).as(run.err()).startsWith("Read 70000 rows");
    }
}
