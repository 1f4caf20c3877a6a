package org.mimax.fit.io;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinTask;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Range;
import org.mimax.fit.table.InputException;
import org.mimax.fit.table.ReadOptions;
import org.mimax.fit.table.Table;

/** The files of a fit or of a prediction: one for each view, or one that is split into all of them. */
public record Inputs(List<Input> files, ReadOptions options) {
    public Inputs {
        if (!options.split.isEmpty() && files.size() != 1) {
            throw new InputException("the number of files to split must be 1, but was " + files.size()
                    + "; put a pattern in quotes, so that no shell takes it for files");
        }
        options.transposed.forEach(file -> Range.of(
                        "the place of a transposed file among those given",
                        1,
                        Math.max(files.size(), options.split.size()))
                .check(file.intValue()));
        if (options.ids.size() > 1 && options.ids.size() != files.size()) {
            throw new InputException("the number of id columns must be 1, or one for each of the " + files.size()
                    + " files, but was " + options.ids.size());
        }
    }

    /**
     * A lone file with several modalities or kinds of feature is several views, unless the user has split it.
     *
     * @param names those of all a model's views, if the files are for one. A part of such a name is taken, with its layer
     * @param wanted which of them, counting from 1
     */
    public static Inputs of(List<Input> files, ReadOptions options, List<String> names, List<Integer> wanted) {
        if (files.size() != 1 || !options.split.isEmpty() || !(files.get(0) instanceof FileInput file)) {
            return new Inputs(files, options);
        }
        UnaryOperator<List<String>> chosen = all -> {
            boolean byName = wanted.stream()
                    .allMatch(view -> all.contains(names.get(view - 1).split(":", -1)[0]));
            return wanted.isEmpty() || (!byName && all.size() != names.size())
                    ? all
                    : wanted.stream()
                            .map(view -> (byName ? names : all).get(view - 1))
                            .toList();
        };
        List<String> modalities = chosen.apply(file.modalities(options));
        if (!modalities.isEmpty()) {
            return new Inputs(modalities.stream().map(file::part).toList(), options);
        }
        List<String> kinds = wanted.size() == 1 ? List.of() : chosen.apply(file.kinds(options));
        return new Inputs(
                files,
                kinds.size() < 2
                        ? options
                        : options.with(copy -> copy.split =
                                kinds.stream().map(kind -> kind + ": *").toList()));
    }

    public int views() {
        return Math.max(files.size(), options.split.size());
    }

    /** Reads the files side by side. Of several refusals, that of the first file is thrown. */
    public List<Table> each(IntFunction<Table> read) {
        List<ForkJoinTask<Table>> tasks = IntStream.range(0, files.size())
                .mapToObj(file -> ForkJoinTask.adapt(() -> read.apply(file)).fork())
                .toList();
        return tasks.stream().map(ForkJoinTask::join).toList();
    }

    /** The file that has a view; both count from 0. */
    public int fileOf(int view) {
        return options.split.isEmpty() ? view : 0;
    }

    /** How one of the files is read. */
    public ReadOptions optionsOf(int file) {
        return options.with(copy -> {
            copy.isTransposed =
                    options.split.isEmpty() ? options.transposed.contains(file + 1) : !options.transposed.isEmpty();
            copy.expectedNames = options.ids.size() > 1 ? List.of(options.ids.get(file)) : options.ids;
        });
    }

    /** How a table about the samples is read, which always has a header. */
    public ReadOptions optionsOfMetadata() {
        return options.with(copy -> {
            copy.header = Optional.of(true);
            copy.isAboutSamples = true;
            copy.expectedNames = options.ids.size() > 1 ? List.of() : options.ids;
        });
    }

    /** Refuses to read standard input twice. */
    public void checkPipes(Stream<Input> others) {
        if (Stream.concat(files.stream(), others)
                        .filter(input -> input.toString().equals(Source.STANDARD_INPUT))
                        .count()
                > 1) {
            throw new InputException("only one file can be standard input");
        }
    }
}
