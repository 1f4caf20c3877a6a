package org.mimax.cli.options;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Matches a word as typed with the valid ones. */
public final class Spelling {
    private Spelling() {}

    /** The valid word, whatever the case and the spaces around it. */
    public static String match(String kind, String typed, Collection<String> valid) {
        String word = typed.strip().toLowerCase(Locale.ROOT);
        if (valid.contains(word)) {
            return word;
        }
        throw new IllegalArgumentException(
                unknown(kind, typed.strip(), valid) + "\nThe " + kind + "s are " + String.join(", ", valid) + ".");
    }

    public static String unknown(String kind, String typed, Collection<String> valid) {
        String word = typed.toLowerCase(Locale.ROOT);
        String nearest = Collections.min(
                valid,
                Comparator.comparing((String candidate) -> !candidate.startsWith(word))
                        .thenComparingInt(candidate -> distance(word, candidate)));
        return "unknown " + kind + " '" + typed + "'; did you mean '" + nearest + "'?";
    }

    /** Levenshtein's edit distance. */
    private static int distance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 0; i < a.length(); i++) {
            int[] above = row.clone();
            row[0] = i + 1;
            for (int j = 0; j < b.length(); j++) {
                row[j + 1] =
                        Math.min(above[j] + (a.charAt(i) == b.charAt(j) ? 0 : 1), 1 + Math.min(above[j + 1], row[j]));
            }
        }
        return row[b.length()];
    }

    /** An enum's constant, which is typed in lower case and with hyphens. */
    static <T extends Enum<T>> T constant(String kind, String typed, T[] constants) {
        List<String> names = Arrays.stream(constants)
                .map(constant -> constant.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .toList();
        return constants[names.indexOf(match(kind, typed, names))];
    }
}
