package org.mimax.examples.cli;

import org.mimax.api.LearningCurve;
import picocli.CommandLine.Option;

/** The options that fix a learning curve. */
final class CurveOptions {
    @Option(names = "--networks", required = true, paramLabel = "FIRST,SECOND", description = Names.NETWORKS_HELP)
    private String networks = "";

    @Option(names = "--scaling", required = true, paramLabel = "REGIME", description = Names.SCALING_HELP)
    private String scaling = "";

    @Option(names = "--noise", paramLabel = "ETA", description = Names.NOISE_HELP)
    private String noise = "0";

    @Option(
            names = "--uninformed-start",
            description = "Stay on each maximum for as long as it exists, instead of taking the global one.")
    private boolean uninformedStart;

    LearningCurve curve() {
        LearningCurve curve = Names.pair(networks)
                .scaling(Names.regime(scaling))
                .noise(Names.noise(noise))
                .curve();
        return uninformedStart ? curve.fromUninformedStart() : curve;
    }
}
