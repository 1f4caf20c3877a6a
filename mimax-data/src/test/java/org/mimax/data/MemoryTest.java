package org.mimax.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemoryTest {
    /** Holds 40 MB, and then asks for 120 MB more, in rows of a given length. */
    static final class Program {
        public static void main(String[] args) {
            double[][] held = new double[50_000][100];
            int columns = Integer.parseInt(args[0]);
            Memory.require(Memory.ofMatrix(15_000_000.0 / columns, columns), "the table");
            double[][] more = new double[15_000_000 / columns][columns];
            System.out.print(held.length > 0 && more.length > 0 ? "done" : "empty");
        }
    }

    private static Path placeOf(Class<?> type) throws Exception {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }

    private static String run(String collector, String heap, String columns) throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+Use" + collector + "GC",
                        heap,
                        "-cp",
                        placeOf(Memory.class) + File.pathSeparator + placeOf(Program.class),
                        Program.class.getName(),
                        columns)
                .redirectErrorStream(true)
                .start();
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"G1, 100", "G1, 44000", "G1, 66000", "Serial, 100", "Parallel, 100"})
    void theHeapThatARefusalNamesIsEnough(String collector, String columns) throws Exception {
        String refusal = run(collector, "-Xmx64m", columns).lines().findFirst().orElseThrow();
        assertThat(refusal).matches(".*the table needs about ([23]\\d0) MB of memory.* -Xmx\\1m");
        assertThat(run(collector, refusal.substring(refusal.indexOf("-Xmx")), columns))
                .isEqualTo("done");
    }
}
