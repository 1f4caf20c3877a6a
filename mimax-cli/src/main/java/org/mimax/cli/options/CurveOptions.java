package org.mimax.cli.options;

import org.mimax.api.LearningCurve;
import org.mimax.theory.Networks;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that fix a learning curve. */
public final class CurveOptions {
    @Option(names = "--networks", required = true, paramLabel = "FIRST,SECOND", description = NetworkNames.HELP)
    private NetworkNames networks;

    @Option(names = "--scaling", required = true, paramLabel = "REGIME", description = Scaling.HELP)
    private Scaling scaling;

    @Mixin
    private TaskOptions task = new TaskOptions();

    @Option(
            names = "--uninformed-start",
            description =
                    "Stay on each maximum for as long as it exists, as message passing does, instead of taking the global one.")
    private boolean uninformedStart;

    public LearningCurve curve() {
        Networks pair = networks.pair();
        LearningCurve curve = task.applyTo(Converters.blaming("--scaling", () -> pair.scaling(scaling.regime())))
                .curve();
        TaskOptions.noteAccuracy(curve);
        return uninformedStart ? curve.fromUninformedStart() : curve;
    }
}
