package org.mimax.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Release 0.2.0 wrote the model and trials files in the resource folder {@code stored}, and printed the expected tables. */
class StoredFilesTest {
    @TempDir
    Path directory;

    @BeforeEach
    void copyTheFiles() throws Exception {
        Path stored = Path.of(getClass().getResource("/stored").toURI());
        try (DirectoryStream<Path> files = Files.newDirectoryStream(stored)) {
            for (Path file : files) {
                Files.copy(file, directory.resolve(file.getFileName()));
            }
        }
    }

    /** Columns are compared by name, since more may be added. Numbers must agree to nine digits. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            both-views    | predict --model ./model.json ./new-camera.csv ./new-scale.csv
            swapped-views | predict --model ./model.json --views 2,1 --id fruit --encoding UTF-8 ./new-scale.csv ./new-camera.csv
            one-view      | predict --model ./model.json --views 1 --header no --delimiter semicolon --decimal comma ./new-camera-bare.csv
            trials        | merge ./part1.csv ./part2.csv --plot ./m.svg --log --legend below
            trials        | simulate --learner amp --networks binary,sparse:0.2 --labels 0.1 --inputs 40,40 --alpha 2,4 --trials 3 --threads 1 --trials-file ./part1.csv
            """)
    void aStoredFileGivesWhatItDid(String table, String arguments) throws Exception {
        Run expected = new Run(0, Files.readString(directory.resolve(table + ".expected.csv")), "");
        Run run = Run.of(directory, arguments).succeeded();
        for (String column : expected.lines().get(0).split(",", -1)) {
            List<String> then = expected.column(column);
            assertThat(run.column(column)).as(column).zipSatisfy(then, StoredFilesTest::assertAgree);
        }
    }

    private static void assertAgree(String now, String then) {
        if (then.matches("-?\\d+\\.\\d+(E-?\\d+)?")) {
            assertThat(Double.parseDouble(now)).isCloseTo(Double.parseDouble(then), withinPercentage(1e-7));
        } else {
            assertThat(now).isEqualTo(then);
        }
    }
}
