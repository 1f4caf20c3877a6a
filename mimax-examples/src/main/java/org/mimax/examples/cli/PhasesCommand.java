package org.mimax.examples.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.mimax.api.PhaseDiagram;
import org.mimax.plot.Plots;
import org.mimax.theory.Setting;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "phases",
        description = "Print a phase diagram, over the ratio or the noise, as CSV.",
        footer = {
            "  mimax phases --networks committee,committee --scaling per-weight --ratio 1:4:61 --plot phases.png",
            "  mimax phases --networks committee,committee --scaling per-weight:1.6 --noise 0:0.2:41"
        })
final class PhasesCommand implements Callable<Integer> {
    @Option(names = "--networks", required = true, paramLabel = "FIRST,SECOND", description = Names.NETWORKS_HELP)
    private String networks = "";

    @Option(names = "--scaling", required = true, paramLabel = "REGIME", description = Names.SCALING_HELP)
    private String scaling = "";

    @Option(names = "--ratio", paramLabel = "FROM:TO:COUNT", description = "Vary the ratio, evenly in its logarithm.")
    private @Nullable String ratio;

    @Option(
            names = "--noise",
            paramLabel = "FROM:TO:COUNT",
            description = "Vary the noise; with --ratio, one fixed value. Default: 0.")
    private String noise = "0";

    @Mixin
    private PlotOption plot = new PlotOption();

    @Override
    public Integer call() throws IOException {
        Optional<Path> file = plot.file();
        Setting setting = Names.pair(networks).scaling(Names.regime(scaling));
        if ((ratio != null) == noise.contains(":")) {
            throw new IllegalArgumentException(
                    "phases needs exactly one range: --ratio FROM:TO:COUNT or --noise FROM:TO:COUNT");
        }
        if (ratio != null && scaling.contains(":")) {
            throw new Words("--scaling", scaling)
                    .mistake("per-input or per-weight with no ratio of its own when --ratio varies");
        }
        PhaseDiagram diagram = ratio != null
                ? diagram(setting.noise(Names.noise(noise)), PhaseDiagram.Parameter.RATIO, new Words("--ratio", ratio))
                : diagram(setting, PhaseDiagram.Parameter.NOISE, new Words("--noise", noise));
        file.ifPresent(path -> Plots.phases(diagram).save(path));
        Output.table(diagram);
        return 0;
    }

    private static PhaseDiagram diagram(Setting setting, PhaseDiagram.Parameter parameter, Words range) {
        List<Words> parts = range.split(":", 3, "FROM:TO:COUNT");
        return setting.phaseDiagram(
                parameter,
                parts.get(0).number(),
                parts.get(1).number(),
                parts.get(2).wholeNumber());
    }
}
