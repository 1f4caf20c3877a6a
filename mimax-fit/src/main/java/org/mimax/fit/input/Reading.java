package org.mimax.fit.input;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.mimax.fit.table.CopyOnChange;
import org.mimax.fit.table.Words;

/** What a user has said of the files. All that is left open is read off each file. Only a fresh copy is ever changed. */
public final class Reading extends CopyOnChange<Reading> {
    public Charset encoding = StandardCharsets.UTF_8;
    public Optional<Character> delimiter = Optional.empty();
    public Optional<Character> decimalMark = Optional.empty();
    public Optional<Boolean> header = Optional.empty();
    public Optional<String> id = Optional.empty();
    public Optional<Input> metadata = Optional.empty();
    public Optional<String> labelColumn = Optional.empty();
    public List<String> missing = List.of();
    public List<String> ignored = List.of();
    public List<String> used = List.of();

    /** The files with a column for each thing, counting from 1. */
    public List<Integer> transposed = List.of();

    public List<String> split = List.of();

    /** These three are set only in the reading of one view. */
    boolean isTransposed;

    int fileNumber = 1;

    Optional<String> pattern = Optional.empty();

    /** The columns of labels, groups and covariates. */
    public List<String> roles = List.of();

    /** How the user would give an option, from the name of its Java method and a value. */
    public BiFunction<String, Object, String> spelling = Reading::inJava;

    private static String inJava(String method, Object value) {
        if (value instanceof Set<?> numbers) {
            return numbers.stream().map(String::valueOf).collect(Collectors.joining(", ", method + "(", ")"));
        }
        if (method.equals("boundary")) {
            return "boundary(Boundary." + value.toString().toUpperCase(Locale.ROOT) + ")";
        }
        String quote = value instanceof Character ? "'" : value instanceof String text && !text.isEmpty() ? "\"" : "";
        return method + "(" + quote + value + quote + ")";
    }

    /** Words with an option in place of their %s; nothing for a user who has no such option. */
    public String advice(String words, String method, Object value) {
        String option = spelling.apply(method, value);
        return option.isEmpty() ? "" : words.replace("%s", option);
    }

    /** Whether a column is no feature of the view: the user says so, or the view's pattern does not match it. */
    public boolean ignores(String column) {
        return ignoresByName(column)
                || pattern.filter(own -> !matches(own, column)).isPresent();
    }

    boolean ignoresByName(String column) {
        return has(ignored, column) || has(roles, column);
    }

    static boolean matches(String pattern, String column) {
        return FilenameUtils.wildcardMatch(Words.folded(column), Words.folded(pattern));
    }

    boolean uses(String column) {
        return has(used, column);
    }

    private static boolean has(List<String> names, String name) {
        return names.stream().anyMatch(given -> Words.folded(given).equals(Words.folded(name)));
    }
}
