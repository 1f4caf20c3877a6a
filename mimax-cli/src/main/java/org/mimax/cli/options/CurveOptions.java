package org.mimax.cli.options;

import org.mimax.api.LearningCurve;
import org.mimax.api.OnePassCurve;
import org.mimax.theory.Networks;
import org.mimax.theory.Setting;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that fix a learning curve. */
public final class CurveOptions {
    @Option(names = "--networks", required = true, paramLabel = "FIRST,SECOND", description = NetworkNames.HELP)
    private NetworkNames networks;

    @Option(names = "--scaling", required = true, paramLabel = "REGIME", description = RegimeName.HELP)
    private RegimeName scaling;

    @Mixin
    private TaskOptions task = new TaskOptions();

    @Option(
            names = "--uninformed-start",
            description =
                    "Stay on each maximum for as long as it exists, as message passing does, instead of taking the global one.")
    private boolean uninformedStart;

    private Setting setting() {
        Networks pair = networks.pair();
        return task.applyTo(Converters.blaming("--scaling", () -> pair.scaling(scaling.regime())));
    }

    public OnePassCurve onePass(double overlap) {
        if (uninformedStart) {
            throw new IllegalArgumentException(
                    "--online and --uninformed-start are two different learners; give only one of them");
        }
        Setting setting = setting();
        OnePassCurve curve = Converters.blaming("--online", () -> setting.onePass(overlap));
        TaskOptions.noteAccuracy(setting.curve());
        return curve;
    }

    public LearningCurve curve() {
        LearningCurve curve = setting().curve();
        TaskOptions.noteAccuracy(curve);
        return uninformedStart ? curve.fromUninformedStart() : curve;
    }
}
