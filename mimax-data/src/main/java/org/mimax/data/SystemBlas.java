package org.mimax.data;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Keeps netlib from looking for a BLAS or LAPACK that is not there. Its native code would complain on standard error, where no
 * logger can stop it, and newer JDKs would warn of that code.
 */
final class SystemBlas {
    private static final Path LINKER_CACHE = Path.of("/etc/ld.so.cache");

    private SystemBlas() {}

    /** Takes "blas" or "lapack". A user who has set one of netlib's properties gets what that says. */
    static void forbidIfAbsent(String library) {
        String prefix = "dev.ludovic.netlib." + library + ".";
        String system = System.getProperty("os.name");
        if (System.getProperties().stringPropertyNames().stream().noneMatch(name -> name.startsWith(prefix))
                && !system.startsWith("Mac")
                && !exists(system.startsWith("Windows") ? "libopenblas.dll" : "lib" + library + ".so.3")) {
            System.setProperty(prefix + "allowNative", "false");
        }
    }

    /** Java's library path has LD_LIBRARY_PATH in it, or on Windows the PATH. */
    private static boolean exists(String file) {
        try {
            return Stream.of(System.getProperty("java.library.path", "").split(File.pathSeparator, -1))
                            .anyMatch(folder -> new File(folder, file).exists())
                    || Files.readString(LINKER_CACHE, StandardCharsets.ISO_8859_1)
                            .contains(file);
        } catch (IOException e) {
            return false;
        }
    }
}
