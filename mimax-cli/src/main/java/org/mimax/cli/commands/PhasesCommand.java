package org.mimax.cli.commands;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mimax.api.PhaseDiagram;
import org.mimax.api.ScalingRegime;
import org.mimax.cli.options.Converters;
import org.mimax.cli.options.Copies;
import org.mimax.cli.options.NetworkNames;
import org.mimax.cli.options.PlotOptions;
import org.mimax.cli.options.RegimeName;
import org.mimax.cli.options.Setpoints;
import org.mimax.cli.options.TaskOptions;
import org.mimax.cli.output.Output;
import org.mimax.plot.Plots;
import org.mimax.theory.Mimax;
import org.mimax.theory.Networks;
import org.mimax.theory.Setting;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "phases",
        description = {
            "Print a phase diagram as CSV.",
            "One option is a range, FROM:TO:COUNT or log:FROM:TO:COUNT, and the others are fixed."
        },
        footer = {
            "  mimax phases --networks committee,committee --scaling per-weight --ratio 1:4:61 --plot phases.png",
            "  mimax phases --networks sparse,sparse --scaling per-input --sparsity 0.01:0.6:60 --plot hard.png",
            "  mimax phases --networks sparse:0.05,sparse:0.05 --scaling per-input --labels 0:0.06:61",
            "  mimax phases --networks perceptron,perceptron --scaling per-input --classes 2:10",
            "  mimax phases --networks exact-committee,exact-committee --scaling per-weight --hidden-units 3:15",
            "  mimax phases --networks binary,binary --scaling per-input --views 2:10 --plot views.png"
        })
public final class PhasesCommand implements Callable<Integer> {
    @Option(names = "--networks", required = true, paramLabel = "FIRST,SECOND", description = NetworkNames.HELP)
    private NetworkNames networks;

    @Option(names = "--scaling", required = true, paramLabel = "REGIME", description = RegimeName.HELP)
    private RegimeName scaling;

    @Option(names = "--ratio", paramLabel = "RANGE", description = "Vary the ratio, evenly in its logarithm.")
    private @Nullable Setpoints ratio;

    @Option(
            names = "--sparsity",
            paramLabel = "RANGE",
            description = "Vary the share of each network that is named plainly 'sparse'.")
    private @Nullable Setpoints sparsity;

    @Option(
            names = "--hidden-units",
            paramLabel = "FROM:TO",
            description = "Vary K, over the odd numbers, of each network that is named plainly 'exact-committee'.")
    private @Nullable Setpoints hiddenUnits;

    @Option(names = "--noise", paramLabel = "ETA|RANGE", description = TaskOptions.NOISE_HELP)
    private Setpoints noise = Setpoints.of(0);

    @Option(
            names = "--labels",
            paramLabel = "L|RANGE",
            description = "Further pairs that come with their class, in the unit of alpha. Default: 0.")
    private Setpoints labels = Setpoints.of(0);

    @Option(
            names = "--class-share",
            paramLabel = "F|RANGE",
            description = "The share of one of two classes. Default: 0.5.")
    private Setpoints classShare = Setpoints.of(0.5);

    @Option(
            names = "--classes",
            paramLabel = "M|FROM:TO",
            description = "The number of equally likely classes. Default: 2.")
    private Setpoints classes = Setpoints.of(2);

    @Option(names = "--copies", paramLabel = "N1,N2", description = Copies.HELP)
    private Copies copies = Copies.ONE_EACH;

    @Option(
            names = "--views",
            paramLabel = "FROM:TO",
            description =
                    "Vary the number of views in all: N1 of --copies are like the first, and the rest like the second.")
    private @Nullable Setpoints views;

    @Mixin
    private PlotOptions plot = new PlotOptions();

    @Override
    public Integer call() throws IOException {
        boolean plotted = plot.check(List.of());
        Map<String, Setpoints> given = new LinkedHashMap<>(
                Map.of("noise", noise, "labels", labels, "class_share", classShare, "classes", classes));
        Optional.ofNullable(ratio).ifPresent(range -> given.put("ratio", range));
        Optional.ofNullable(sparsity).ifPresent(range -> given.put("sparsity", range));
        Optional.ofNullable(hiddenUnits).ifPresent(range -> given.put("hidden_units", range));
        Optional.ofNullable(views).ifPresent(range -> given.put("views", range));
        List<Map.Entry<String, Setpoints>> ranges = given.entrySet().stream()
                .filter(entry -> entry.getValue().isRange())
                .toList();
        if (ranges.size() != 1) {
            throw new IllegalArgumentException(
                    "phases needs exactly one range FROM:TO:COUNT, for --ratio, --noise, --sparsity, --hidden-units, --labels, --class-share, --classes or --views");
        }
        if (ratio != null && !scaling.bare()) {
            throw new IllegalArgumentException(
                    "--scaling needs per-input or per-weight with no ratio of its own when --ratio is given");
        }
        if (views != null && (!views.isRange() || views.count() > 0 || views.logarithmic() || copies.second() > 1)) {
            throw new IllegalArgumentException(
                    "--views is a plain range FROM:TO that sets N2 of --copies; for a fixed number of views, use --copies alone");
        }
        Optional.ofNullable(views).ifPresent(range -> checkWhole("--views", range));
        checkWhole("--classes", classes);
        Optional.ofNullable(hiddenUnits).ifPresent(range -> checkWhole("--hidden-units", range));
        String name = ranges.get(0).getKey();
        Setpoints range = ranges.get(0).getValue();
        DoubleFunction<Setting> settings = settings();
        Setting first = settings.apply(range.from());
        Setting last = settings.apply(range.to());
        PhaseDiagram diagram = Converters.blaming("--" + name.replace('_', '-'), () -> diagram(name, range, settings));
        TaskOptions.noteAccuracy(first.curve(), last.curve());
        if (plotted) {
            plot.save(() -> Plots.phases(diagram));
        }
        Output.table(diagram);
        return 0;
    }

    private static void checkWhole(String option, Setpoints range) {
        if (range.from() != Math.rint(range.from()) || range.to() != Math.rint(range.to())) {
            throw new IllegalArgumentException(option + " needs whole numbers");
        }
    }

    private PhaseDiagram diagram(String name, Setpoints range, DoubleFunction<Setting> settings) {
        if (views != null) {
            return settings.apply(0).phaseDiagramOverViews((int) range.from(), (int) range.to());
        }
        if (classes.isRange()) {
            return Mimax.phaseDiagram(name, (int) range.from(), (int) range.to(), settings::apply);
        }
        if (name.equals("hidden_units")) {
            int[] odd = IntStream.iterate((int) range.from(), k -> k <= range.to(), k -> k + 2)
                    .toArray();
            return Mimax.phaseDiagram(name, odd, settings::apply);
        }
        if (range.count() == 0) {
            throw new IllegalArgumentException("the range needs its COUNT, as in FROM:TO:COUNT");
        }
        return range.logarithmic() || name.equals("ratio")
                ? Mimax.phaseDiagramLog(name, range.from(), range.to(), range.count(), settings)
                : Mimax.phaseDiagram(name, range.from(), range.to(), range.count(), settings);
    }

    private DoubleFunction<Setting> settings() {
        // Networks that do not vary are checked and traced only once.
        Optional<Setting> fixed =
                ratio == null && sparsity == null && hiddenUnits == null ? Optional.of(scaled(0)) : Optional.empty();
        return value -> copies.applyTo(TaskOptions.apply(
                fixed.orElseGet(() -> scaled(value)),
                (int) at(classes, value),
                at(classShare, value),
                at(noise, value),
                at(labels, value)));
    }

    private Setting scaled(double value) {
        NetworkNames sparse = Converters.with(
                networks,
                "--sparsity",
                sparsity,
                (names, range) -> names.with("sparse", Mimax.sparsePerceptron(at(range, value))));
        Networks pair = Converters.with(
                        sparse,
                        "--hidden-units",
                        hiddenUnits,
                        (names, range) -> names.with("exact-committee", Mimax.exactCommittee((int) at(range, value))))
                .pair();
        ScalingRegime regime = Optional.ofNullable(ratio)
                .map(range ->
                        Converters.blaming("--ratio", () -> scaling.regime().withRatio(at(range, value))))
                .orElse(scaling.regime());
        return Converters.blaming("--scaling", () -> pair.scaling(regime));
    }

    private static double at(Setpoints option, double value) {
        return option.isRange() ? value : option.from();
    }
}
