package org.mimax.cli.options;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mimax.api.internal.OutputKind;
import org.mimax.plot.Figure;
import org.mimax.plot.Legend;
import org.mimax.plot.Plots;
import picocli.CommandLine.Option;

/** The {@code --plot} option, and those that style its figure. */
public final class PlotOptions {
    /** Two numbers, such as a size or the ends of an axis. */
    record Two(double first, double second) {
        static Two parse(OptionText words) {
            List<OptionText> both = words.split(",:x", 2, "two numbers, such as 86,60");
            return new Two(both.get(0).number(), both.get(1).number());
        }
    }

    @Option(names = "--plot", paramLabel = "FILE", description = "Also draw a figure, into a .png, .pdf or .svg file.")
    private @Nullable Path file;

    @Option(names = "--size", paramLabel = "WIDTH,HEIGHT", description = "The figure's size in mm. Default: 155,85.")
    private @Nullable Two size;

    @Option(names = "--font-size", paramLabel = "POINTS", description = "The size of its text. Default: 7.")
    private @Nullable Double fontSize;

    @Option(names = "--x-range", paramLabel = "FROM:TO", description = "The ends of its horizontal axis.")
    private @Nullable Two xRange;

    @Option(names = "--y-range", paramLabel = "FROM:TO", description = "The ends of its vertical axis.")
    private @Nullable Two yRange;

    @Option(names = "--x-label", paramLabel = "TEXT", description = "The name of its horizontal axis.")
    private @Nullable String xLabel;

    @Option(names = "--y-label", paramLabel = "TEXT", description = "The name of its vertical axis.")
    private @Nullable String yLabel;

    @Option(
            names = "--legend",
            paramLabel = "PLACE",
            description =
                    "right, below, top-left, top-right, bottom-left, bottom-right or none. Default: where it covers nothing.")
    private @Nullable Legend legend;

    /** Whether a figure is wanted. Its options and the fonts are checked now, before the work. */
    public boolean check(List<Path> inputs) throws IOException {
        if (file == null) {
            if (Stream.of(size, fontSize, xRange, yRange, xLabel, yLabel, legend)
                    .anyMatch(Objects::nonNull)) {
                throw new IllegalArgumentException(
                        "--size, --font-size, --legend and the options of the axes change the figure alone, so they need --plot");
            }
            return false;
        }
        if (!file.toString().matches("(?is).*\\.(png|pdf|svg)")) {
            throw new IllegalArgumentException(
                    "--plot needs a file that ends in .png, .pdf or .svg, but got '" + file + "'");
        }
        OutputFile.check("--plot", file, inputs);
        OutputKind.FIGURE.checkReplaceable("--plot", file);
        styled(Plots.xy("", ""));
        return true;
    }

    /** For a figure of several panels, each of which has axes and a legend of its own. */
    public void refuseAxes() {
        if (Stream.of(xRange, yRange, xLabel, yLabel, legend).anyMatch(Objects::nonNull)) {
            throw new IllegalArgumentException(
                    "this figure has several panels, so --legend and the options of the axes do not apply; --size and --font-size do");
        }
    }

    public Path file() {
        return Objects.requireNonNull(file);
    }

    public void save(Supplier<Figure> figure) {
        save(figure, file());
    }

    public void save(Supplier<Figure> figure, Path target) {
        Converters.blaming("--plot", () -> styled(figure.get()).save(target));
    }

    private Figure styled(Figure plain) {
        Figure figure = Converters.with(plain, "--size", size, (given, two) -> given.size(two.first(), two.second()));
        figure = Converters.with(figure, "--font-size", fontSize, Figure::fontSize);
        figure = Converters.with(figure, "--x-range", xRange, (given, two) -> given.xRange(two.first(), two.second()));
        figure = Converters.with(figure, "--y-range", yRange, (given, two) -> given.yRange(two.first(), two.second()));
        figure = Converters.with(figure, "--x-label", xLabel, Figure::xLabel);
        figure = Converters.with(figure, "--y-label", yLabel, Figure::yLabel);
        return Converters.with(figure, "--legend", legend, Figure::legend);
    }
}
