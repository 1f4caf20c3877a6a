package org.mimax.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the README and every page under docs. Their {@code java} blocks are pasted into the shell, and the {@code text} blocks are what they print.
 * A {@code console} block is a command after "$ " and its output. In any output, "..." stands for more characters.
 */
@Tag("slow")
class ManualIT {
    @TempDir
    Path directory;

    @BeforeEach
    void linkTheSampleFiles() throws IOException {
        Files.createSymbolicLink(directory.resolve("docs"), Run.ROOT.resolve("docs"));
    }

    static List<String> pagesWithJava() throws IOException {
        return pagesWith("java");
    }

    static List<String> pagesWithCommands() throws IOException {
        return pagesWith("console");
    }

    private static List<String> pagesWith(String language) throws IOException {
        List<String> pages = new ArrayList<>();
        try (Stream<Path> docs = Files.walk(Run.ROOT.resolve("docs"))) {
            for (Path file : Stream.concat(Stream.of(Run.ROOT.resolve("README.md")), docs.sorted())
                    .toList()) {
                String page = Run.ROOT.relativize(file).toString();
                if (page.endsWith(".md") && !blocks(page, language).isEmpty()) {
                    pages.add(page);
                }
            }
        }
        return pages;
    }

    private static List<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("(?ms)^```" + language + "\n(.*?)^```")
                .matcher(Files.readString(Run.ROOT.resolve(page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private static void assertShows(String actual, Stream<String> expectedLines) {
        int from = 0;
        for (String line : expectedLines.toList()) {
            String regex = Arrays.stream(line.split("\\.\\.\\.", -1))
                    .map(Pattern::quote)
                    .collect(Collectors.joining(".*"));
            Matcher matcher = Pattern.compile("(?m)" + regex + "$").matcher(actual);
            assertThat(matcher.find(from))
                    .as("'%s' in its place in%n%s", line, actual)
                    .isTrue();
            from = matcher.end();
        }
    }

    @ParameterizedTest
    @MethodSource("pagesWithJava")
    void theCodeCanBePastedAndPrintsWhatIsShown(String page) throws Exception {
        Run run = Run.of(directory, "./mimax shell", String.join("", blocks(page, "java")));
        assertThat(run.status()).as(run.out()).isZero();
        assertThat(run.out()).doesNotContain("|  Error", "|  Exception", "cannot be used until");
        assertShows(run.out(), blocks(page, "text").stream().flatMap(String::lines));
    }

    @ParameterizedTest
    @MethodSource("pagesWithCommands")
    void theCommandsPrintWhatIsShown(String page) throws Exception {
        for (String block : blocks(page, "console")) {
            Run run = Run.of(directory, block.lines().findFirst().orElseThrow().substring("$ ".length()), "");
            assertThat(run.status()).as(run.err()).isZero();
            assertShows(run.out(), block.lines().skip(1));
        }
    }
}
