package org.mimax.examples.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import jdk.jshell.tool.JavaShellToolBuilder;
import picocli.CommandLine.Command;

@Command(
        name = "shell",
        description = "Open JShell with the library imported. Commands can also be piped in.",
        footer = {
            "  mimax shell",
            "  echo 'networks(perceptron(), known()).scaling(perInput(1)).curve().at(2)' | mimax shell"
        })
final class ShellCommand implements Callable<Integer> {
    private static final String THINGS_TO_TRY = """
            Try:  var curve = networks(perceptron(), perceptron()).scaling(perInput(10)).curve()
                  curve.sample(0, 5, 11)
                  Plots.curve(curve, 0, 5).save("curve.png")""";

    @Override
    public Integer call() throws Exception {
        System.out.println(THINGS_TO_TRY);
        return JavaShellToolBuilder.builder()
                .start(
                        "--class-path",
                        System.getProperty("java.class.path"),
                        "--startup",
                        "DEFAULT",
                        "--startup",
                        script("imports.jsh"),
                        "-R-Dfile.encoding=UTF-8",
                        "-R-Djava.awt.headless=true",
                        "--feedback",
                        "mimax",
                        script("feedback.jsh"));
    }

    /** JShell reads scripts from files alone. */
    private static String script(String name) throws IOException {
        Path file = Files.createTempFile("mimax", ".jsh");
        file.toFile().deleteOnExit();
        try (InputStream script = Objects.requireNonNull(ShellCommand.class.getResourceAsStream(name))) {
            return Files.write(file, script.readAllBytes()).toString();
        }
    }
}
