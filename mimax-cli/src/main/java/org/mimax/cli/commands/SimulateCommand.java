package org.mimax.cli.commands;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.DoublePredicate;
import org.jspecify.annotations.Nullable;
import org.mimax.api.Architecture;
import org.mimax.api.Student;
import org.mimax.api.View;
import org.mimax.cli.options.Alphas;
import org.mimax.cli.options.Converters;
import org.mimax.cli.options.InputsOption;
import org.mimax.cli.options.NetworkNames;
import org.mimax.cli.options.OutputFile;
import org.mimax.cli.options.PlotOptions;
import org.mimax.cli.options.Shard;
import org.mimax.cli.options.Sizes;
import org.mimax.cli.options.Spelling;
import org.mimax.cli.options.StudentOptions;
import org.mimax.cli.options.TaskOptions;
import org.mimax.cli.output.Output;
import org.mimax.simulation.Experiment;
import org.mimax.simulation.Learner;
import org.mimax.simulation.Learners;
import org.mimax.simulation.Measurement;
import org.mimax.simulation.Teachers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "simulate",
        description = {
            "Train finite networks, and print their errors beside the theory as CSV.",
            "Here alpha = P/N1. The columns theory1 and theory2 hold the Gibbs curve for gibbs, the Gibbs curve as a guide"
                    + " only for imax, the Bayes curve of the uninformed start for amp, its own closed form for cca, the one-pass curve for online, and the curve of the student for spectral and --student; they are empty where no theory applies, or replica symmetry fails."
                    + " The column unconverged counts the trials that neither converged nor found that there is no signal; they count in the errors too."
        },
        footer = {
            "  mimax simulate --learner amp --inputs 500,500 --alpha 4,6,10 --trials 10 --seed 1",
            "  mimax simulate --student tanh:2 --inputs 400,400 --alpha 10,20",
            "  mimax simulate --learner amp --networks sparse:0.1,sparse:0.1 --inputs 1000,1000 --labels 0.1 --alpha 1,2",
            "  mimax simulate --learner amp --networks exact-committee:3,exact-committee:3 --inputs 100,100 --alpha 15,70 --plot k3.png",
            "  mimax simulate --learner amp --inputs 500,500 --alpha 2:6:9 --shard 2/8 --trials-file part2.csv"
        })
public final class SimulateCommand implements Callable<Integer> {
    /** Beyond so many inputs, two runs of the sampler no longer agree in any time that a user has. */
    private static final int MOST_INPUTS_FOR_GIBBS = 60;

    @Option(
            names = "--learner",
            paramLabel = "NAME",
            description = "gibbs, imax, amp, cca, spectral or online. Give this or --student.")
    private @Nullable String name;

    @Mixin
    private StudentOptions student = new StudentOptions();

    @Mixin
    private InputsOption inputs = new InputsOption();

    @Option(
            names = "--alpha",
            required = true,
            paramLabel = "VALUES",
            description = Alphas.HELP + " Each is rounded to a whole number of pairs.")
    private Alphas alphas;

    @Option(
            names = "--networks",
            paramLabel = "FIRST,SECOND",
            description =
                    "The teachers: two of perceptron, binary, sparse:SHARE, power-law:EXPONENT:COUNT, spectrum:FILE and"
                            + " mixture:MEANS:VARIANCES:PROBABILITIES; or exact-committee:K or approximate-committee:K twice. The second may be known,"
                            + " whose N2 is ignored. Default: perceptrons.")
    private @Nullable NetworkNames networks;

    @Option(
            names = "--hidden-units",
            paramLabel = "K",
            description =
                    "Committees of K units (odd) in place of perceptrons. The theory is that of exact-committee:K, and none for K over 31.")
    private int hiddenUnits = 1;

    @Mixin
    private TaskOptions task = new TaskOptions();

    @Option(names = "--trials", paramLabel = "COUNT", description = "Data sets at each alpha. Default: 10.")
    private int trials = 10;

    @Option(names = "--seed", paramLabel = "SEED", description = "The same seed gives the same numbers. Default: 0.")
    private long seed;

    @Option(
            names = "--max-iterations",
            paramLabel = "COUNT",
            description = "The learner's limit. Default: 300 for amp.")
    private @Nullable Integer maxIterations;

    @Option(
            names = "--objective",
            paramLabel = "NAME",
            description = "What imax maximises: information or agreement. Default: information.")
    private Learner.@Nullable Objective objective;

    @Option(
            names = "--weights",
            paramLabel = "NAME",
            description = "The weights of imax: orthonormal or free. Default: orthonormal.")
    private Learner.@Nullable Weights weights;

    @Option(
            names = "--from-teacher",
            description = "Start amp next to the teachers, and compare it with the maximum of the least error.")
    private boolean fromTeacher;

    @Option(
            names = "--from-overlap",
            paramLabel = "Q",
            description =
                    "Start online with this overlap. Default: at random, and the theory is then only a typical value.")
    private @Nullable Double fromOverlap;

    @Option(names = "--threads", paramLabel = "COUNT", description = "Trials at once. Default: the number of cores.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--trials-file",
            paramLabel = "FILE",
            description = "Keep each trial in this CSV file as it ends, and resume from it.")
    private @Nullable Path trialsFile;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Run only share I of N into the trials file, for 'merge' to join.")
    private @Nullable Shard shard;

    @Mixin
    private PlotOptions plot = new PlotOptions();

    @Override
    public Integer call() throws IOException {
        boolean plotted = plot.check(trialsFile == null ? List.of() : List.of(trialsFile));
        if (shard != null && (trialsFile == null || plotted)) {
            throw new IllegalArgumentException(
                    "--shard needs --trials-file, and no --plot: 'merge' prints and plots the whole run");
        }

        String kind = kind();
        Teachers teachers = task.applyTo(teachers());
        Learner learner = learner(kind, teachers.hiddenUnits());
        Experiment experiment = experiment(learner, teachers);
        double[] usable = usableAlphas(teachers);
        SimulationReport.noteAccuracy(teachers);
        SimulationReport.noteOldGain(trialsFile == null ? List.of() : List.of(trialsFile));
        if (kind.equals("gibbs")
                && Math.max(teachers.inputs(View.FIRST), teachers.inputs(View.SECOND)) > MOST_INPUTS_FOR_GIBBS) {
            Output.notice(
                    "warning: gibbs will not equilibrate with more than a few dozen inputs, and takes very long; amp reaches the Bayes curve at any size");
        }
        Optional.ofNullable(fromOverlap).ifPresent(overlap -> SimulationReport.warnOfLuck(overlap, teachers));
        SimulationReport report = new SimulationReport(teachers);
        if (shard != null) {
            int done = experiment
                    .runShard(shard.number(), shard.count(), report, usable)
                    .size();
            report.progress.clear();
            Output.notice("the " + done + " trials of shard " + shard.number() + "/" + shard.count() + " are in "
                    + trialsFile);
            return 0;
        }
        List<Measurement> rows = experiment.run(report, usable);
        if (student.student().isPresent() && rows.stream().anyMatch(row -> Double.isNaN(row.theory(View.FIRST)))) {
            Output.notice(
                    "the theory is empty where it does not hold for this student; 'curve --student' says where it does");
        }
        if (plotted) {
            plot.save(() -> report.figure(learner, rows, alphas.logarithmic()));
        }
        return 0;
    }

    private String kind() {
        String given = name;
        if ((given == null) == student.student().isEmpty()) {
            throw new IllegalArgumentException("give either --learner or --student");
        }
        return given == null
                ? student.student().flatMap(Student::loss).isPresent() ? "training" : "gibbs"
                : Converters.blaming(
                        "--learner",
                        () -> Spelling.match(
                                "learner", given, List.of("gibbs", "imax", "amp", "cca", "spectral", "online")));
    }

    private Teachers teachers() {
        Sizes sizes = inputs.sizes();
        if (networks == null) {
            return Converters.blaming(
                    hiddenUnits == 1 ? "--inputs" : "--hidden-units",
                    () -> hiddenUnits == 1
                            ? Teachers.perceptrons(sizes.first(), sizes.second())
                            : Teachers.committees(hiddenUnits, sizes.first(), sizes.second()));
        }
        Architecture first = networks.get(View.FIRST);
        Architecture second = networks.get(View.SECOND);
        Teachers teachers =
                Converters.blaming("--networks", () -> Teachers.of(first, second, sizes.first(), sizes.second()));
        if (hiddenUnits != 1 && hiddenUnits != teachers.hiddenUnits()) {
            throw new IllegalArgumentException(
                    "--hidden-units and --networks name different teachers; give only one of them");
        }
        return teachers;
    }

    private Learner learner(String kind, int units) {
        Learner learner = switch (kind) {
            case "gibbs", "training" -> Learners.training(student.student().orElse(Student.matched()));
            case "spectral" -> Learners.spectral();
            case "imax" -> units == 1 ? Learners.imax() : Learners.imax(units);
            case "amp" -> units == 1 ? Learners.amp() : Converters.blaming("--learner", () -> Learners.amp(units));
            case "online" -> Learners.online();
            default -> Learners.cca();
        };
        learner = Converters.with(learner, "--max-iterations", maxIterations, Learner::maxIterations);
        learner = fromTeacher ? Converters.blaming("--from-teacher", learner::fromTeacher) : learner;
        learner = Converters.with(learner, "--from-overlap", fromOverlap, Learner::fromOverlap);
        learner = Converters.with(learner, "--objective", objective, Learner::maximising);
        return Converters.with(learner, "--weights", weights, Learner::weights);
    }

    private Experiment experiment(Learner learner, Teachers teachers) throws IOException {
        if (trialsFile != null) {
            OutputFile.check("--trials-file", trialsFile, List.of());
        }
        Experiment experiment = Converters.blaming(
                        name == null ? "--student" : "--learner", () -> Experiment.of(learner, teachers))
                .seed(seed);
        experiment = Converters.with(experiment, "--trials", trials, Experiment::trials);
        experiment = Converters.with(experiment, "--threads", threads, Experiment::threads);
        return Converters.with(experiment, "--trials-file", trialsFile, Experiment::trialsFile);
    }

    /** A range may start at 0, as it does for 'curve'. */
    private double[] usableAlphas(Teachers teachers) {
        DoublePredicate isEnough = alpha -> Math.rint(alpha * teachers.inputs(View.FIRST)) >= teachers.leastPairs();
        double[] skipped =
                Arrays.stream(alphas.toArray()).filter(isEnough.negate()).toArray();
        if (skipped.length == alphas.values().size()) {
            throw new IllegalArgumentException("--alpha: every value gives fewer than two pairs");
        }
        if (skipped.length > 0) {
            Output.notice(
                    "skipped alpha " + skipped[0] + (skipped.length > 1 ? " and " + (skipped.length - 1) + " more" : "")
                            + ", for fewer than two pairs");
        }
        return Arrays.stream(alphas.toArray()).filter(isEnough).toArray();
    }
}
