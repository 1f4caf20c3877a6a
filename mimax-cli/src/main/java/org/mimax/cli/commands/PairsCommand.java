package org.mimax.cli.commands;

import static org.mimax.theory.Mimax.inPairs;

import java.util.Arrays;
import java.util.Optional;
import org.mimax.api.Architecture;
import org.mimax.api.LearningCurve;
import org.mimax.api.View;
import org.mimax.cli.options.Converters;
import org.mimax.cli.options.InputsOption;
import org.mimax.cli.options.NetworkNames;
import org.mimax.cli.options.Sizes;
import org.mimax.cli.options.StudentOptions;
import org.mimax.cli.options.TaskOptions;
import org.mimax.cli.output.Output;
import org.mimax.theory.Setting;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "pairs",
        description = "Say how many pairs networks of given sizes need.",
        footer = {
            "  mimax pairs --networks perceptron,perceptron --inputs 784,128 --error 0.05",
            "  mimax pairs --networks perceptron,perceptron --inputs 200,200 --error 0.05 --noise 0.1 --student tanh:4",
            "  mimax pairs --networks sparse:0.05,sparse:0.05 --inputs 1000,1000 --error 0.05 --labels 10",
            "  mimax pairs --networks perceptron,perceptron --inputs 100,100 --error 0.02 --class-share 0.1"
        })
public final class PairsCommand implements Runnable {
    @Option(
            names = "--networks",
            required = true,
            paramLabel = "FIRST,SECOND",
            description = NetworkNames.HELP + " Here a committee needs its K, so plain committee is refused.")
    private NetworkNames networks;

    @Mixin
    private InputsOption inputsOption = new InputsOption();

    @Option(
            names = "--error",
            required = true,
            paramLabel = "ERROR",
            description = "The error to reach: at most 0.5, or 1 with more than two classes.")
    private double error;

    @Mixin
    private TaskOptions task = new TaskOptions();

    @Mixin
    private StudentOptions student = new StudentOptions();

    @Override
    public void run() {
        if (!Arrays.stream(View.values()).map(networks::get).allMatch(Architecture::isFinite)) {
            throw new IllegalArgumentException(
                    "--networks needs a committee's number of hidden units here, as in exact-committee:5");
        }
        task.requireWholeLabels();
        Sizes inputs = inputsOption.sizes();
        Setting setting = task.applyTo(networks.pair().scaling(inPairs(inputs.first(), inputs.second())));
        LearningCurve curve = setting.curve();
        Converters.blaming("--error", () -> curve.alphaFor(View.FIRST, error));
        TaskOptions.noteAccuracy(curve);
        Optional<PairsAnswer.Trained> trained = student.unmatched()
                .map(own -> new PairsAnswer.Trained(
                        own,
                        Converters.blaming(
                                "--student", () -> setting.student(own).curve())));
        new PairsAnswer(setting, curve, trained, networks, inputs, task, error)
                .lines()
                .forEach(line -> Output.line("%s", line));
    }
}
