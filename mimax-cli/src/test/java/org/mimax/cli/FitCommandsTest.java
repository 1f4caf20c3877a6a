package org.mimax.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What only the commands fit and predict do: their flags and their output files. */
class FitCommandsTest {
    private static final String FIT = "fit ./camera.csv ./scale.csv --refits 0 ";

    @TempDir
    Path directory;

    @BeforeEach
    void copyTheSamples() throws IOException {
        for (String name : List.of("camera.csv", "scale.csv", "known.csv")) {
            Files.copy(Path.of("../docs/samples", name), directory.resolve(name));
        }
    }

    private Run run(String arguments) {
        return Run.of(directory, arguments);
    }

    private void editScale(String from, String to) throws IOException {
        Path file = directory.resolve("scale.csv");
        Files.writeString(file, Files.readString(file).replaceFirst(from, to), StandardCharsets.ISO_8859_1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ,7.4,       | ,?,                    | --missing '?'
            wood        | ä                      | --encoding windows-1252
            (?s)weight(.*?f001,)\\d+ | "weight, g"$1heavy | --ignore '"weight, g"'
            """)
    void theFlagThatAMessageNamesMendsTheFault(String from, String to, String flag) throws IOException {
        editScale(from, to);
        assertThat(run(FIT).err()).contains(flag);
        assertThat(run(FIT + flag).succeeded().out()).startsWith("Read 300 rows");
    }

    @Test
    void theIdsAreKeptWithoutAnOption() throws IOException {
        editScale("fruit", "name");
        run(FIT + "--label-file ./known.csv --model ./m.json --assignments ./a.csv")
                .succeeded();
        assertThat(directory.resolve("a.csv")).content().contains("\nf001,apple,");
        assertThat(run("predict --model ./m.json --views 2 ./scale.csv")
                        .succeeded()
                        .column("id"))
                .startsWith("f001", "f002");
        assertThat(run(FIT + "--id fruit --id name").succeeded().out())
                .contains("joined the tables on 'fruit' in camera.csv and 'name' in scale.csv");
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
    void anOutputReplacesOnlyAnEarlierOneOfItsKind(String option, String name) throws IOException {
        String fit = FIT + option + " ./" + name;
        run(fit).succeeded();
        run(fit).succeeded();
        Path own = Files.writeString(directory.resolve(name), "id,class\n1,a\n");
        assertThat(run(fit).err()).contains(option + " would overwrite " + name);
        assertThat(own).hasContent("id,class\n1,a\n");
    }

    @Test
    void aFigureNeverReplacesTheModel() throws IOException {
        Files.createSymbolicLink(directory.resolve("link.json"), Path.of("x.svg"));
        Run run = run(FIT + "--model ./link.json --plot ./x.svg");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("--plot would overwrite link.json");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void allOutputsAreReplacedOrNone() throws IOException {
        run(FIT + "--model ./m.json").succeeded();
        String old = Files.readString(directory.resolve("m.json"));
        Run run = run(FIT + "--classes 3 --model ./m.json --weights /dev/full");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("/dev/full");
        assertThat(directory.resolve("m.json")).hasContent(old);
        assertThat(directory.toFile().list()).hasSize(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--x-label foo", "--y-range 0:1", "--legend none"})
    void anOptionThatTheFigureCannotFollowIsRefused(String option) {
        assertThat(run(FIT + "--plot ./f.svg " + option).err()).contains("several panels");
    }
}
