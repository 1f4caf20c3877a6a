package org.mimax.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the commands of release 0.1.0, and compares with what that release printed, in {@code released-0.1.0.txt}. Lines
 * and columns may be added. Numbers must agree to nine digits.
 */
class ReleasedCommandsIT {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?(E-?\\d+)?");

    @TempDir
    Path directory;

    static Stream<String> transcripts() throws Exception {
        return Pattern.compile("(?m)^\\$ ")
                .splitAsStream(Files.readString(Path.of(ReleasedCommandsIT.class
                        .getResource("/released-0.1.0.txt")
                        .toURI())))
                .skip(1);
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
