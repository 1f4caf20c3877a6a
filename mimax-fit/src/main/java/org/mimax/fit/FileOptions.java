package org.mimax.fit;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mimax.api.internal.Text;
import org.mimax.fit.io.FileInput;
import org.mimax.fit.io.Input;
import org.mimax.fit.table.ReadOptions;

/**
 * How to read tables: xlsx, and CSV or Matrix Market with or without gzip. {@code Path.of("book.xlsx", "lab")} names a sheet.
 * Whatever is left open is read off each file, and a file that leaves it in doubt is refused with
 * the option that settles it. Immutable: each fluent call returns a copy.
 */
public final class FileOptions {
    private static final FileOptions DEFAULTS = new FileOptions(new ReadOptions(), Optional.empty());

    final ReadOptions reading;
    final Optional<Input> metadata;

    private FileOptions(ReadOptions reading, Optional<Input> metadata) {
        this.reading = reading;
        this.metadata = metadata;
    }

    private FileOptions with(Consumer<ReadOptions> change) {
        return new FileOptions(reading.with(change), metadata);
    }

    private static List<String> joined(List<String> earlier, String... more) {
        return Stream.concat(earlier.stream(), Stream.of(more)).toList();
    }

    /** {@return UTF-8 text, with all else left open} */
    public static FileOptions defaults() {
        return DEFAULTS;
    }

    /**
     * Names the column on which the files are joined. Without it, files that have the same ids are joined on those, and others
     * pair by position.
     *
     * @param columns one name for all files, or one for each, in any letter case
     * @return a copy with those ids
     */
    public FileOptions id(String... columns) {
        return with(copy -> copy.ids = List.of(columns));
    }

    /**
     * Names a table about the samples, where a fit looks first for groups, covariates and labels, and a prediction for
     * covariates. No view learns from it.
     *
     * @param file with the id column, or else with a row for each sample
     * @return a copy with that table
     */
    public FileOptions metadata(Path file) {
        return new FileOptions(reading, Optional.of(new FileInput(file)));
    }

    /**
     * The same for a table in memory.
     *
     * @param table with ids, or else with a row for each sample
     * @return a copy with that table
     */
    public FileOptions metadata(DataTable table) {
        return new FileOptions(reading, Optional.of(table.titled("the metadata")));
    }

    /**
     * Leaves columns out of a fit. Files whose ids are left out pair by position.
     *
     * @param columns their names, in whichever files have them
     * @return a copy without them
     */
    public FileOptions ignore(String... columns) {
        return with(copy -> copy.ignored = joined(copy.ignored, columns));
    }

    /**
     * Keeps columns that a fit would leave out, such as whole numbers that look like a row index.
     *
     * @param columns their names, in whichever files have them
     * @return a copy with them
     */
    public FileOptions use(String... columns) {
        return with(copy -> copy.used = joined(copy.used, columns));
    }

    /**
     * Names further texts that stand for a missing value or label, beside NA, NaN, N/A and null. A model remembers them.
     *
     * @param texts words in any letter case, such as "?", or numbers in any spelling, such as "-999"
     * @return a copy that knows them
     */
    public FileOptions missing(String... texts) {
        return with(copy -> copy.missing = joined(copy.missing, texts));
    }

    /**
     * Names the files that have a row for each feature and a column for each sample. The ids in such a file's header answer
     * to any name that {@link #id} gives.
     *
     * @param views their places among the given files, counting from 1
     * @return a copy in which those, and no others, are transposed
     */
    public FileOptions transposed(int... views) {
        for (int view : views) {
            if (view < 1) {
                throw new IllegalArgumentException("a transposed view must be 1 or more, but was " + view);
            }
        }
        return with(copy -> copy.transposed =
                Arrays.stream(views).distinct().sorted().boxed().toList());
    }

    /**
     * Cuts one wide file into views. A column that no pattern matches is in no view, but may still be the id or the labels.
     *
     * @param patterns one for each view, matching the names of its columns in any letter case; * stands for any text, and ?
     *     for one character
     * @return a copy with these views after any earlier ones
     */
    public FileOptions split(String... patterns) {
        return with(copy -> copy.split = joined(copy.split, patterns));
    }

    /**
     * Names the encoding.
     *
     * @param encoding that of all files without a byte-order mark
     * @return a copy with that encoding
     */
    public FileOptions encoding(Charset encoding) {
        return with(copy -> copy.encoding = encoding);
    }

    /**
     * Names the delimiter.
     *
     * @param delimiter what stands between two values; a space stands for any run of spaces
     * @return a copy with that delimiter
     */
    public FileOptions delimiter(char delimiter) {
        if ("\"\r\n".indexOf(delimiter) >= 0) {
            throw new IllegalArgumentException("the delimiter must not be a quote or a line break");
        }
        return with(copy -> copy.delimiter = Optional.of(delimiter));
    }

    /**
     * Names the decimal mark.
     *
     * @param mark a point or a comma
     * @return a copy with that mark
     */
    public FileOptions decimalMark(char mark) {
        if (mark != '.' && mark != ',') {
            throw new IllegalArgumentException("the decimal mark must be '.' or ',', but was '" + mark + "'");
        }
        return with(copy -> copy.decimalMark = Optional.of(mark));
    }

    /**
     * Says whether the files have a header.
     *
     * @param present whether their first full line has the names of the columns
     * @return a copy that knows
     */
    public FileOptions header(boolean present) {
        return with(copy -> copy.header = Optional.of(present));
    }

    /** What was set, for a model's record of its origin. */
    Map<String, String> asMap() {
        Map<String, String> options = new TreeMap<>();
        options.put("id", String.join("\n", reading.ids));
        options.put("ignore", String.join(",", reading.ignored));
        options.put("use", String.join(",", reading.used));
        options.put("missing", String.join("\n", reading.missing));
        options.put(
                "transposed", reading.transposed.stream().map(String::valueOf).collect(Collectors.joining(",")));
        options.put("split", String.join("\n", reading.split));
        metadata.ifPresent(file -> options.put("metadata", file.toString()));
        options.put("encoding", reading.encoding.name());
        reading.delimiter.ifPresent(delimiter -> options.put("delimiter", delimiter.toString()));
        reading.decimalMark.ifPresent(mark -> options.put("decimal", mark.toString()));
        reading.header.ifPresent(header -> options.put("header", header.toString()));
        options.values().removeIf(String::isEmpty);
        return options;
    }

    @Override
    public String toString() {
        return Text.printable("file options " + asMap());
    }
}
