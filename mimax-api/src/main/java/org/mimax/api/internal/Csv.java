package org.mimax.api.internal;

import java.io.IOException;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes rows of numbers and text. */
public final class Csv {
    private static final Pattern FORMULA = Pattern.compile("^[=+\\-@\t\r]");
    private static final Pattern NUMBER = Pattern.compile("[-+]\\d*\\.?\\d+([eE][-+]?\\d+)?");
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[,\"\r\n]");

    private Csv() {}

    public static void row(Appendable out, Object... cells) throws IOException {
        out.append(Arrays.stream(cells).map(String::valueOf).collect(Collectors.joining(",", "", "\n")));
    }

    /** NaN is an empty cell. */
    public static String cell(double value) {
        return Double.isNaN(value) ? "" : String.valueOf(value);
    }

    /** A user's own words, which must neither break the row nor steer a terminal, nor run as a formula in a spreadsheet. */
    public static String text(String words) {
        String inert =
                (FORMULA.matcher(words).find() && !NUMBER.matcher(words).matches() ? "'" : "") + Text.spelledOut(words);
        return NEEDS_QUOTES.matcher(inert).find() ? '"' + inert.replace("\"", "\"\"") + '"' : inert;
    }
}
