package org.mimax.cli;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** Tests that run commands in a directory of their own. */
abstract class InTempDirectory {
    @TempDir
    Path directory;

    Run run(String arguments) {
        return Run.of(directory, arguments);
    }

    Run succeed(String arguments) {
        return run(arguments).succeeded();
    }
}
