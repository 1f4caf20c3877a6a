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

    @Mixin
    private StudentOptions student = new StudentOptions();

    @Option(
            names = "--replica-symmetric",
            description = "With --student: state the symmetric solution also where it is unstable, and can be far off.")
    private boolean symmetric;

    private Setting setting() {
        Networks pair = networks.pair();
        Setting matched = task.applyTo(Converters.blaming("--scaling", () -> pair.scaling(scaling.regime())));
        if (symmetric && student.unmatched().isEmpty()) {
            throw new IllegalArgumentException(
                    "--replica-symmetric needs a --student, since the matched one is always symmetric");
        }
        return Converters.with(matched, "--student", student.student().orElse(null), Setting::student);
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
        LearningCurve curve =
                symmetric ? setting().curve().replicaSymmetric() : setting().curve();
        TaskOptions.noteAccuracy(curve);
        return uninformedStart ? curve.fromUninformedStart() : curve;
    }
}
