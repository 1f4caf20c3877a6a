package org.mimax.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** The runnable jar carries the licences and notices of all that is in it. */
class NoticesIT {
    private static final File JAR = new File("target/mimax.jar");

    private static String text(ZipFile jar, String name) throws IOException {
        ZipEntry entry = jar.getEntry(name);
        assertThat(entry).as(name).isNotNull();
        return new String(jar.getInputStream(entry).readAllBytes(), StandardCharsets.ISO_8859_1);
    }

    /** Each as its group, name, version and licence. */
    private static List<MatchResult> listed(ZipFile jar) throws IOException {
        return Pattern.compile("(?m)^(\\S+):(\\S+):(\\S+) - (.+)$")
                .matcher(text(jar, "META-INF/THIRD-PARTY.txt"))
                .results()
                .toList();
    }

    @Test
    void everyLibraryInsideIsListedAndKeepsItsOwnTexts() throws IOException {
        List<String> inside = new ArrayList<>();
        try (ZipFile jar = new ZipFile(JAR)) {
            for (String path : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
                File file = new File(path);
                if (!file.isFile() || file.getName().startsWith("mimax")) {
                    continue;
                }
                try (ZipFile library = new ZipFile(file)) {
                    List<String> names = library.stream().map(ZipEntry::getName).toList();
                    if (names.stream().anyMatch(name -> jar.getEntry(name) != null && name.endsWith(".class"))
                            || file.getName().startsWith("batik-shared-resources")) {
                        inside.add(file.getName());
                        for (String name : names) {
                            if (name.matches("(?i).*(licen[cs]e|notice)(\\.txt|\\.md)?")) {
                                assertThat(text(jar, name).contains(text(library, name)))
                                        .as("%s of %s", name, file)
                                        .isTrue();
                            }
                        }
                    }
                }
            }
            assertThat(inside).anyMatch(name -> name.startsWith("picocli"));
            assertThat(listed(jar).stream().map(line -> line.group(2) + "-" + line.group(3) + ".jar"))
                    .containsExactlyInAnyOrderElementsOf(inside);
        }
    }

    @Test
    void everyLicenceHasItsText() throws IOException {
        try (ZipFile jar = new ZipFile(JAR)) {
            assertThat(text(jar, "META-INF/LICENSE")).contains(Files.readString(Run.ROOT.resolve("LICENSE")));
            assertThat(text(jar, "META-INF/licenses/org.knowm.xchart.txt")).contains("Knowm Inc.");
            Map<String, String> grants = Map.of(
                    "MIT", "Permission is hereby granted", "BSD", "Redistribution and use in source and binary forms");
            assertThat(text(jar, "META-INF/licenses/org.bytedeco.txt"))
                    .contains(grants.get("BSD"), "GCC RUNTIME LIBRARY EXCEPTION", "GNU LESSER GENERAL PUBLIC LICENSE");
            for (MatchResult library : listed(jar)) {
                // Apache-2.0 may be the first of several that a library offers.
                if (!library.group(4).startsWith("Apache-2.0")) {
                    assertThat(text(jar, "META-INF/licenses/" + library.group(1) + ".txt"))
                            .contains("Copyright", grants.get(library.group(4)));
                }
            }
        }
    }
}
