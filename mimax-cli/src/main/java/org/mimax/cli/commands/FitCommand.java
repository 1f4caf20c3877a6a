package org.mimax.cli.commands;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mimax.api.internal.OutputKind;
import org.mimax.api.internal.WholeFile;
import org.mimax.cli.options.ClassCounts;
import org.mimax.cli.options.Converters;
import org.mimax.cli.options.OutputFile;
import org.mimax.cli.options.PlotOptions;
import org.mimax.cli.options.ReadingOptions;
import org.mimax.cli.output.Output;
import org.mimax.cli.output.ProgressLine;
import org.mimax.fit.Boundary;
import org.mimax.fit.FileOptions;
import org.mimax.fit.Findings;
import org.mimax.fit.Fitting;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "fit",
        description = {
            "Find the classes that two or more tables about the same samples share, and say whether that is more than chance."
        },
        footer = {
            "  mimax fit left.csv right.csv --classes 3 --model model.json",
            "  mimax fit genes.csv lipids.csv --label-file known.csv --learning-curve --plot fit.png",
            "  mimax fit rna.csv protein.csv --metadata cells.csv --group donor --remove batch --counts 1 --assignments classes.csv",
            "  mimax fit cells.h5mu --markers markers.csv --plot cells.pdf"
        })
public final class FitCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            converter = ReadingOptions.TableName.class,
            description =
                    "A table for each view, with a row for each sample: CSV, gzip, xlsx, Matrix Market, h5ad, h5mu or 10x's h5. One file with several modalities is enough. FILE:PART names a sheet, a modality or a layer; - is standard input.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--classes",
            paramLabel = "M",
            description =
                    "How many classes to find, 2 to 200; or FROM:TO, to keep the best number. Default: as many as the labels name, or else the best number.")
    private @Nullable ClassCounts classes;

    @Option(
            names = "--boundary",
            paramLabel = "SHAPE",
            description = "linear, curved, or best to try both. Default: linear.")
    private @Nullable Boundary boundary;

    @Option(
            names = "--refits",
            paramLabel = "COUNT",
            description =
                    "How often the fit is repeated on a random three quarters of the rows, to find which classes are stable: 2 to 100, or 0 for a single fit. Default: 3, and 6 if they disagree.")
    private @Nullable Integer refits;

    @Option(names = "--model", paramLabel = "FILE", description = "Save the model as JSON, for 'predict'.")
    private @Nullable Path model;

    @Option(
            names = "--label-file",
            paramLabel = "FILE",
            converter = ReadingOptions.TableName.class,
            description = "A class name, or nothing, for each row; with ids, only the rows that have one.")
    private @Nullable Path labelFile;

    @Option(
            names = "--label-column",
            paramLabel = "COLUMN",
            description =
                    "The column that has the labels: in the label file, or without one in the metadata or a view's file.")
    private @Nullable String labelColumn;

    @Option(
            names = "--group",
            paramLabel = "COLUMN",
            description = "Rows with the same value here, such as a subject, belong together.")
    private @Nullable String group;

    @Option(
            names = "--remove",
            paramLabel = "COLUMNS",
            description = "Regress these covariates, such as a batch or an age, out of every view.")
    private List<String> removed = new ArrayList<>();

    @Option(
            names = "--counts",
            split = ",",
            paramLabel = "VIEWS",
            description =
                    "These views, counting from 1, hold counts of unequal depth; or none. Default: those that look so.")
    private @Nullable List<String> counts;

    @Option(
            names = "--assignments",
            paramLabel = "FILE",
            description = "Save each row's class as CSV, in the columns of 'predict' and then its stability.")
    private @Nullable Path assignments;

    @Option(
            names = "--weights",
            paramLabel = "FILE",
            description = "Save each column's weights as CSV, per standard deviation.")
    private @Nullable Path weights;

    @Option(
            names = "--markers",
            paramLabel = "FILE",
            description = "Save each column's effect size and false discovery rate in each class as CSV.")
    private @Nullable Path markers;

    @Option(
            names = "--colour",
            paramLabel = "COLUMN",
            description =
                    "Colour the samples of --plot by this column of the metadata or of a view. Default: by class.")
    private @Nullable String colour;

    @Mixin
    private ReadingOptions reading = new ReadingOptions();

    @Option(names = "--use", paramLabel = "COLUMNS", description = "Keep these columns, though they would be left out.")
    private List<String> used = new ArrayList<>();

    @Option(
            names = "--ordered",
            description = "The rows are in time order, so neighbours may be alike. A fit also notices this unasked.")
    private boolean ordered;

    @Option(
            names = "--learning-curve",
            description = "Also fit on growing shares of the rows, to see whether more would help.")
    private boolean learningCurve;

    @Option(names = "--seed", paramLabel = "SEED", description = "The same seed gives the same result. Default: 0.")
    private long seed;

    @Option(names = "--threads", paramLabel = "COUNT", description = "Default: the number of cores.")
    private @Nullable Integer threads;

    @Mixin
    private PlotOptions plot = new PlotOptions();

    @Override
    public Integer call() throws Exception {
        return ReadingOptions.inFlags(this::fit);
    }

    private int fit() throws IOException {
        List<Path> taken = new ArrayList<>(files);
        Stream.concat(Stream.ofNullable(labelFile), reading.files()).forEach(taken::add);
        claim("--model", OutputKind.MODEL, model, taken);
        claim("--assignments", OutputKind.ASSIGNMENTS, assignments, taken);
        claim("--weights", OutputKind.WEIGHTS, weights, taken);
        claim("--markers", OutputKind.MARKERS, markers, taken);
        boolean plotted = plot.check(taken);
        if (colour != null && !plotted) {
            throw new IllegalArgumentException("--colour needs --plot");
        }
        plot.refuseAxes();

        ProgressLine progress = new ProgressLine();
        Findings found;
        try {
            found = fitting()
                    .progress(share ->
                            progress.show(share == 0 ? "reading" : "fitting: " + Math.round(100 * share) + "%"))
                    .fit();
        } finally {
            progress.clear();
        }
        // A file that cannot be written must not cost the report, nor a closed pipe the files.
        try {
            Output.table(out -> out.append(found.report(ReadingOptions::flag)));
        } finally {
            Map<Path, WholeFile.Content<Path>> outputs = new LinkedHashMap<>();
            Stream.ofNullable(model).forEach(file -> outputs.put(file, found.model()::save));
            Stream.ofNullable(assignments)
                    .forEach(file -> outputs.put(file, draft -> WholeFile.writeText(draft, found::writeAssignments)));
            Stream.ofNullable(weights)
                    .forEach(file -> outputs.put(file, draft -> WholeFile.writeText(draft, found::writeWeights)));
            Stream.ofNullable(markers)
                    .forEach(file -> outputs.put(file, draft -> WholeFile.writeText(draft, found::writeMarkers)));
            if (plotted) {
                outputs.put(plot.file(), draft -> plot.save(() -> FitFigure.of(found, colour), draft));
            }
            WholeFile.writeAll(outputs);
        }
        return 0;
    }

    private static void claim(String option, OutputKind kind, @Nullable Path file, List<Path> taken)
            throws IOException {
        if (file != null) {
            OutputFile.check(option, file, taken);
            kind.checkReplaceable(option, file);
            taken.add(file);
        }
    }

    private static int viewNumber(String text) {
        if (!text.strip().matches("-?\\d{1,9}")) {
            throw new IllegalArgumentException("give the numbers of views, as in 1,2, or none");
        }
        return Integer.parseInt(text.strip());
    }

    private Fitting fitting() {
        FileOptions options = reading.options().use(ReadingOptions.columns(used));
        Fitting fitting = Fitting.ofFiles(options, files.toArray(Path[]::new)).seed(seed);

        fitting = Converters.with(
                fitting, "--classes", classes, (own, counts) -> own.classes(counts.from(), counts.to()));
        fitting = Converters.with(fitting, "--boundary", boundary, Fitting::boundary);
        fitting = Converters.with(fitting, "--refits", refits, Fitting::refits);
        fitting = Converters.with(fitting, "--threads", threads, Fitting::threads);
        fitting = Converters.with(fitting, "--label-file", labelFile, Fitting::labelFile);
        fitting = Converters.with(fitting, "--label-column", labelColumn, Fitting::labelColumn);
        fitting = Converters.with(fitting, "--group", group, Fitting::group);
        fitting = Converters.with(
                fitting,
                "--counts",
                counts,
                (own, views) -> own.counts(views.stream()
                        .filter(view -> !view.equals("none") || views.size() > 1)
                        .mapToInt(FitCommand::viewNumber)
                        .toArray()));
        fitting = fitting.remove(ReadingOptions.columns(removed));
        fitting = colour == null ? fitting : fitting.requiring(colour);
        fitting = ordered ? fitting.ordered() : fitting;
        return learningCurve ? fitting.withLearningCurve() : fitting;
    }
}
