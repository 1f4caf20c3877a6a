package org.mimax.examples;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** One finished run of a shell command line, in which {@code ./mimax} is the launcher of this checkout. */
record Run(int status, String out, String err) {
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    /** Runs in another directory and the plainest locale, as a user might. */
    static Run of(Path directory, String commandLine, String input) throws Exception {
        Path in = Files.writeString(directory.resolve("in.txt"), input);
        Path out = directory.resolve("out.txt");
        Path err = directory.resolve("err.txt");
        ProcessBuilder builder = new ProcessBuilder(
                        "bash", "-o", "pipefail", "-c", commandLine.replace("./mimax", "\"$MIMAX\""))
                .directory(directory.toFile())
                .redirectInput(in.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().putAll(Map.of("MIMAX", ROOT.resolve("mimax").toString(), "LC_ALL", "C"));
        // Most runs end before the optimising compiler pays, and it would take a core from the other tests.
        builder.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1");
        return new Run(builder.start().waitFor(), Files.readString(out), Files.readString(err));
    }
}
