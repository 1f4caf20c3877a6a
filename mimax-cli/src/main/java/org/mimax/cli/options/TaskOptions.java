package org.mimax.cli.options;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.mimax.api.LearningCurve;
import org.mimax.api.internal.Text;
import org.mimax.cli.output.Output;
import org.mimax.simulation.Teachers;
import org.mimax.theory.Setting;
import picocli.CommandLine.Option;

/** The options that say what the views share. */
public final class TaskOptions {
    public static final String NOISE_HELP =
            "The share of pairs on which the teachers disagree, below that of guessing: 0 to 0.499 for two even classes. Default: 0.";

    @Option(names = "--noise", paramLabel = "ETA", description = NOISE_HELP)
    private double noise;

    @Option(
            names = "--labels",
            paramLabel = "L",
            description =
                    "Further pairs that come with their class, in the unit of alpha; a plain count in 'pairs'. Default: 0.")
    private String labels = "0";

    @Option(
            names = "--class-share",
            paramLabel = "F",
            description = "The share of one of two classes, 0.001 to 0.999. Default: 0.5.")
    private double classShare = 0.5;

    @Option(
            names = "--classes",
            paramLabel = "M",
            description = "The number of equally likely classes, 2 to 12. Default: 2.")
    private int classes = 2;

    @Option(names = "--copies", paramLabel = "N1,N2", description = Copies.HELP)
    private Copies copies = Copies.ONE_EACH;

    @Option(
            names = "--correlation",
            paramLabel = "RHO",
            description =
                    "Let two perceptrons share a continuous feature in place of a class: their fields have this correlation, 0.002 to 0.999999.")
    private @Nullable Double correlation;

    public boolean hasCorrelation() {
        return correlation != null;
    }

    public Copies copies() {
        return copies;
    }

    public double noise() {
        return noise;
    }

    public double classShare() {
        return classShare;
    }

    public int classes() {
        return classes;
    }

    public double labels() {
        return Converters.blaming("--labels", new OptionText(labels)::number);
    }

    /** For a command in which the labels are a count, so that 1.000 is not taken for one. */
    public void requireWholeLabels() {
        Converters.blaming("--labels", new OptionText(labels)::longNumber);
    }

    public Setting applyTo(Setting plain) {
        return Converters.with(
                copies.applyTo(apply(plain, classes, classShare, noise, labels())),
                "--correlation",
                correlation,
                Setting::correlation);
    }

    public static Setting apply(Setting plain, int classes, double classShare, double noise, double labels) {
        Setting withClasses = Converters.blaming("--classes", () -> plain.classes(classes));
        Setting withShare = Converters.blaming("--class-share", () -> withClasses.classShare(classShare));
        Setting withNoise = Converters.blaming("--noise", () -> withShare.noise(noise));
        return Converters.blaming("--labels", () -> withNoise.labels(labels));
    }

    public Teachers applyTo(Teachers plain) {
        double count = labels();
        Teachers withClasses = Converters.blaming("--classes", () -> plain.classes(classes));
        Teachers withShare = Converters.blaming("--class-share", () -> withClasses.classShare(classShare));
        Teachers withNoise = Converters.blaming("--noise", () -> withShare.noise(noise));
        Teachers withLabels = Converters.blaming("--labels", () -> withNoise.labels(count));
        Teachers withCopies = Converters.blaming("--copies", () -> withLabels.copies(copies.first(), copies.second()));
        return Converters.with(withCopies, "--correlation", correlation, Teachers::correlation);
    }

    /** Says on standard error where curves are less exact than the rest of the library, or their equations are off. */
    public static void noteAccuracy(LearningCurve... curves) {
        double worst =
                Arrays.stream(curves).mapToDouble(LearningCurve::accuracy).max().orElse(0);
        if (worst > 1e-7) {
            Output.notice("here the theory has a relative accuracy of 1e" + Math.round(Math.log10(worst)) + " only");
        }
        Arrays.stream(curves)
                .flatMap(curve -> curve.caveats().stream())
                .distinct()
                .forEach(caveat -> Output.notice("warning: " + Text.printable(caveat)));
    }
}
