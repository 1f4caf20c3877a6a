package org.mimax.cli.commands;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.mimax.cli.options.CurveOptions;
import org.mimax.cli.output.Output;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "transitions",
        description = "Print a curve's onsets and jumps as CSV.",
        footer = "  mimax transitions --networks committee,committee --scaling per-weight:3")
public final class TransitionsCommand implements Callable<Integer> {
    @Mixin
    private CurveOptions options = new CurveOptions();

    @Override
    public Integer call() throws IOException {
        Output.table(options.curve().transitions());
        return 0;
    }
}
