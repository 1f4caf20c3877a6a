package org.mimax.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the commands of each release, and compares with what that release printed, in the resource folder {@code
 * released}. Its model and trials files were written by 0.2.0. Lines and columns may be added. Numbers must agree to nine
 * digits.
 */
class ReleasedCommandsIT {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?(E-?\\d+)?");

    @TempDir
    Path directory;

    private static Path released() throws Exception {
        return Path.of(ReleasedCommandsIT.class.getResource("/released").toURI());
    }

    static List<String> transcripts() throws Exception {
        List<String> all = new ArrayList<>();
        for (String release : List.of("0.1.0", "0.2.0")) {
            Pattern.compile("(?m)^\\$ ")
                    .splitAsStream(Files.readString(released().resolve(release + ".txt")))
                    .skip(1)
                    .forEach(all::add);
        }
        return all;
    }

    @BeforeEach
    void copyTheFiles() throws Exception {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(released())) {
            for (Path file : files) {
                Files.copy(file, directory.resolve(file.getFileName()));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("transcripts")
    void stillPrintsWhatItDid(String transcript) throws Exception {
        String main =
                "java -cp '" + Run.ROOT.resolve("mimax-examples/target/mimax.jar") + "' org.mimax.examples.cli.Main ";
        Run run = Run.of(directory, main + transcript.lines().findFirst().orElseThrow(), "");
        assertThat(run.status()).as(run.err()).isZero();
        Iterator<String> lines = run.out().lines().iterator();
        for (String released : transcript.lines().skip(1).toList()) {
            boolean found = false;
            while (!found && lines.hasNext()) {
                found = continues(lines.next(), released);
            }
            assertThat(found)
                    .as("'%s' in its place in%n%s", released, run.out())
                    .isTrue();
        }
    }

    private static boolean continues(String line, String released) {
        double[] now = numbers(line);
        double[] then = numbers(released);
        return (NUMBER.matcher(line).replaceAll("#") + ",")
                        .startsWith(NUMBER.matcher(released).replaceAll("#") + ",")
                && IntStream.range(0, then.length)
                        .allMatch(k -> Math.abs(now[k] - then[k]) <= 1e-9 * Math.abs(then[k]));
    }

    private static double[] numbers(String line) {
        return NUMBER.matcher(line)
                .results()
                .mapToDouble(number -> Double.parseDouble(number.group()))
                .toArray();
    }
}
