package org.mimax.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How a table reaches its file. Figures, models and all other files take the same way. */
class TableTest {
    private static final Table TABLE = out -> out.append("a,b\n");

    @TempDir
    Path directory;

    @Test
    void aLinkIsWrittenThroughAndTheModeKept() throws IOException {
        Path real = Files.writeString(directory.resolve("real.csv"), "old");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(directory.resolve("link.csv"), Path.of("real.csv"));
        TABLE.writeCsv(link);
        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("a,b");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-r-----");
    }

    @Test
    void aDanglingLinkGetsItsTarget() throws IOException {
        TABLE.writeCsv(Files.createSymbolicLink(directory.resolve("link.csv"), Path.of("new.csv")));
        assertThat(directory.resolve("new.csv")).hasContent("a,b");
    }

    @Test
    void aNamedPipeIsWrittenInto() throws Exception {
        Path pipe = directory.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        Process reader = new ProcessBuilder("cat", pipe.toString()).start();
        TABLE.writeCsv(pipe);
        assertThat(Files.isRegularFile(pipe)).isFalse();
        assertThat(reader.getInputStream()).hasContent("a,b\n");
    }

    @Test
    void aFailureLeavesTheOldFileAndNoDraft() throws IOException {
        Path file = Files.writeString(directory.resolve("x".repeat(250)), "old");
        Table failing = out -> {
            out.append("half");
            throw new IOException("full");
        };
        assertThatIOException().isThrownBy(() -> failing.writeCsv(file)).withMessage(file + ": full");
        assertThat(file).hasContent("old");
        assertThat(directory.toFile().list()).hasSize(1);
    }
}
