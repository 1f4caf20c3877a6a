package org.mimax.fit;

import java.nio.charset.Charset;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.mimax.fit.files.Dialect;
import org.mimax.fit.files.Selection;

/**
 * How to read CSV files. Whatever is left open is read off each file, and a file that leaves it in doubt is refused with
 * the option that settles it. Immutable: each fluent call returns a copy.
 */
public final class FileOptions {
    final Dialect dialect;
    final Selection selection;

    private FileOptions(Dialect dialect, Selection selection) {
        this.dialect = dialect;
        this.selection = selection;
    }

    /** {@return UTF-8 text whose rows pair by position, with all else left open} */
    public static FileOptions defaults() {
        return new FileOptions(Dialect.OPEN, Selection.OPEN);
    }

    /**
     * Joins the files on a column, in any order of their rows.
     *
     * @param column its name, in any letter case
     * @return a copy with that id
     */
    public FileOptions id(String column) {
        return new FileOptions(dialect, new Selection(Optional.of(column), selection.ignored(), selection.used()));
    }

    /**
     * Leaves columns out of a fit.
     *
     * @param columns their names, in whichever files have them
     * @return a copy without them
     */
    public FileOptions ignore(String... columns) {
        return new FileOptions(
                dialect,
                new Selection(
                        selection.id(),
                        Stream.concat(selection.ignored().stream(), Stream.of(columns))
                                .toList(),
                        selection.used()));
    }

    /**
     * Keeps columns that a fit would leave out, such as whole numbers that look like a row index.
     *
     * @param columns their names, in whichever files have them
     * @return a copy with them
     */
    public FileOptions use(String... columns) {
        return new FileOptions(
                dialect,
                new Selection(
                        selection.id(),
                        selection.ignored(),
                        Stream.concat(selection.used().stream(), Stream.of(columns))
                                .toList()));
    }

    /**
     * Names the encoding.
     *
     * @param encoding that of all files
     * @return a copy with that encoding
     */
    public FileOptions encoding(Charset encoding) {
        return new FileOptions(
                new Dialect(encoding, dialect.delimiter(), dialect.decimalMark(), dialect.header()), selection);
    }

    /**
     * Names the delimiter.
     *
     * @param delimiter what stands between two cells; a space stands for any run of spaces
     * @return a copy with that delimiter
     */
    public FileOptions delimiter(char delimiter) {
        if ("\"\r\n".indexOf(delimiter) >= 0) {
            throw new IllegalArgumentException("the delimiter must not be a quote or a line break");
        }
        return new FileOptions(
                new Dialect(dialect.encoding(), Optional.of(delimiter), dialect.decimalMark(), dialect.header()),
                selection);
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
        return new FileOptions(
                new Dialect(dialect.encoding(), dialect.delimiter(), Optional.of(mark), dialect.header()), selection);
    }

    /**
     * Says whether the files have a header.
     *
     * @param present whether their first full line has the names of the columns
     * @return a copy that knows
     */
    public FileOptions header(boolean present) {
        return new FileOptions(
                new Dialect(dialect.encoding(), dialect.delimiter(), dialect.decimalMark(), Optional.of(present)),
                selection);
    }

    /** What was set, for a model's record of its origin. */
    Map<String, String> asMap() {
        Map<String, String> options = new TreeMap<>();
        selection.id().ifPresent(id -> options.put("id", id));
        options.put("ignore", String.join(",", selection.ignored()));
        options.put("use", String.join(",", selection.used()));
        options.put("encoding", dialect.encoding().name());
        dialect.delimiter().ifPresent(delimiter -> options.put("delimiter", delimiter.toString()));
        dialect.decimalMark().ifPresent(mark -> options.put("decimal", mark.toString()));
        dialect.header().ifPresent(header -> options.put("header", header.toString()));
        options.values().removeIf(String::isEmpty);
        return options;
    }

    @Override
    public String toString() {
        return "file options " + asMap();
    }
}
