package org.mimax.cli.options;

import picocli.CommandLine.Option;

/** The {@code --inputs} option. */
public final class InputsOption {
    @Option(
            names = "--inputs",
            required = true,
            paramLabel = "N1,N2",
            description = "The number of inputs of each view.")
    private Sizes sizes;

    public Sizes sizes() {
        return sizes;
    }
}
