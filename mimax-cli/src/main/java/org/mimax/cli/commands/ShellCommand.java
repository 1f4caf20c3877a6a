package org.mimax.cli.commands;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
        name = "shell",
        description =
                "Open JShell with the library imported. Commands can also be piped in; if one fails, the exit status is 1.",
        footer = {
            "  mimax shell",
            "  echo 'networks(perceptron(), known()).scaling(perInput(1)).curve().at(2)' | mimax shell"
        })
public final class ShellCommand implements Callable<Integer> {
    private static final String THINGS_TO_TRY = """
            Try:  var curve = networks(perceptron(), perceptron()).scaling(perInput(10)).curve()
                  curve.sample(0, 5, 11)
                  Plots.curve(curve, 0, 5).save("curve.png")""";

    @Override
    public Integer call() throws Exception {
        if (ModuleLayer.boot().findModule("jdk.jshell").isEmpty()) {
            throw new IllegalStateException(
                    "shell needs a JDK, and this Java runtime has no JShell; the other commands work without");
        }
        System.out.println(THINGS_TO_TRY);
        return Shell.run();
    }
}
