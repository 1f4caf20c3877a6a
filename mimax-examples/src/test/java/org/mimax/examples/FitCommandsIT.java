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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What only the commands fit and predict do: their flags, their standard input and their heap. */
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

    /** netlib's native code would complain there of a missing BLAS. */
    @Test
    void aFitLeavesStandardErrorAlone() throws Exception {
        Run run = run("./mimax fit camera.csv scale.csv --refits 0");
        assertThat(run.out()).startsWith("Read 300 rows");
        assertThat(run.err().lines()).allMatch(line -> line.startsWith("fitting: "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            2s/,7.4,/,?,/ | --missing '?'
            2{h;d};3G     | --id fruit
            2s/wood/\\xe4/ | --encoding windows-1252
            """)
    void theFlagThatAMessageNamesMendsTheFault(String edit, String flag) throws Exception {
        String fit = "sed '" + edit + "' scale.csv | ./mimax fit camera.csv - ";
        assertThat(run(fit).err()).contains(flag);
        assertThat(run(fit + flag).out()).startsWith("Read 300 rows");
    }

    @Test
    void aColumnMayHaveACommaInItsName() throws Exception {
        Run run = run(
                "sed '1s/weight/\"weight, g\"/' scale.csv > s.csv; ./mimax fit camera.csv s.csv --id fruit --ignore 'weight, g',sugar"
                        + " --label-file known.csv --label-column kind --model m.json && ./mimax predict --model m.json --views 2 - < s.csv");
        assertThat(run.out()).contains("s.csv, 2 columns used", "\nf001,apple,");
    }

    @ParameterizedTest
    @CsvSource({
        "--model, m.json",
        "--assignments, a.csv",
        "--weights, w.csv",
        "--plot, f.png",
        "--plot, f.pdf",
        "--plot, f.svg"
    })
    void anOutputReplacesOnlyAnEarlierOneOfItsKind(String option, String name) throws Exception {
        String fit = "./mimax fit camera.csv scale.csv --refits 0 " + option + " " + name;
        assertThat(run(fit + " && " + fit).status()).isZero();
        Path own = Files.writeString(directory.resolve(name), "id,class\n1,a\n");
        assertThat(run(fit).err()).contains(option + " would overwrite " + name);
        assertThat(own).hasContent("id,class\n1,a\n");
    }

    @Test
    void aFigureNeverReplacesTheModel() throws Exception {
        Run run = run("ln -s x.svg link.json; ./mimax fit camera.csv scale.csv --model link.json --plot ./x.svg");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("--plot would overwrite link.json");
    }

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
