package org.mimax.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mimax.cli.output.Output;

/** One finished run of the command in this process. Its remarks in {@code err} lack their start, such as "mimax: ". */
record Run(int status, String out, String err) {
    private static final Pattern WORD = Pattern.compile("'([^']*)'|\\S+");
    private static final Pattern HERE = Pattern.compile("(?<![\\w./])\\./");

    /**
     * Splits the arguments at spaces, except within single quotes. Java cannot change its working directory, so a file in
     * the given one is written {@code ./name}. The output names that file without its directory.
     */
    static Run of(Path directory, String arguments) {
        String here = directory + File.separator;
        String[] words = WORD.matcher(arguments)
                .results()
                .map(word -> word.group(1) == null ? word.group() : word.group(1))
                .map(word -> HERE.matcher(word).replaceAll(Matcher.quoteReplacement(here)))
                .toArray(String[]::new);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        PrintStream standardOut = System.out;
        PrintStream standardErr = System.err;
        // Picocli prints its help straight to the standard streams.
        System.setOut(new PrintStream(out, true, UTF_8));
        System.setErr(new PrintStream(err, true, UTF_8));
        try {
            int status =
                    Output.redirect(new OutputStreamWriter(out, UTF_8), System.err::println, () -> Main.status(words));
            return new Run(
                    status,
                    out.toString(UTF_8).replace(here, ""),
                    err.toString(UTF_8).replace(here, ""));
        } finally {
            System.setOut(standardOut);
            System.setErr(standardErr);
        }
    }

    /** This run, whose status must be 0. */
    Run succeeded() {
        assertThat(status).as(err).isZero();
        return this;
    }

    List<String> lines() {
        return out.lines().toList();
    }

    /** A column of the output, which must be CSV without quotes. */
    List<String> column(String name) {
        List<String> header = Arrays.asList(lines().get(0).split(",", -1));
        assertThat(header).contains(name);
        return out.lines()
                .skip(1)
                .map(row -> row.split(",", -1)[header.indexOf(name)])
                .toList();
    }

    /** The number in a column, with rows counted from 0 below the header. */
    double number(String column, int row) {
        return Double.parseDouble(column(column).get(row));
    }
}
