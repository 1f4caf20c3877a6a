package org.mimax.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryTest {
    /** Holds 40 MB, and then asks for 120 MB more. */
    static final class Program {
        public static void main(String[] args) {
            double[][] held = new double[50_000][100];
            Memory.require(Memory.ofMatrix(150_000, 100), "the table");
            double[][] more = new double[150_000][100];
            System.out.print(held.length + more.length + " rows");
        }
    }

    private static String run(String collector, String heap) throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        collector,
                        heap,
                        "-cp",
                        String.join(File.pathSeparator, "target/classes", "target/test-classes"),
                        Program.class.getName())
                .redirectErrorStream(true)
                .start();
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:+UseG1GC", "-XX:+UseSerialGC", "-XX:+UseParallelGC"})
    void theHeapThatARefusalNamesIsEnough(String collector) throws Exception {
        String refusal = run(collector, "-Xmx64m").lines().findFirst().orElseThrow();
        assertThat(refusal).matches(".*the table needs about (2\\d0) MB of memory.* -Xmx\\1m");
        assertThat(run(collector, refusal.substring(refusal.indexOf("-Xmx")))).isEqualTo("200000 rows");
    }
}
