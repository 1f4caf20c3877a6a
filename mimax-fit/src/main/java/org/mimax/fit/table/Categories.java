package org.mimax.fit.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The different values of a column, and each row's code. Spellings that differ only in letter case or a final full stop are one category, unless
 * the case carries the meaning: in genotypes such as Aa, and where nothing else tells the categories apart.
 */
public final class Categories {
    private static final Pattern GENOTYPE = Pattern.compile("(?i)(([a-z])/?\\2 ?)+");

    /** In the order of the alphabet; in lower case, unless the case counts. */
    public final List<String> levels;

    /** Each level as it was first written. */
    public final List<String> spellings;

    /** For each row an index into the levels, or −1. */
    public final int[] codes;

    /** Some spellings that were taken for one category. */
    private final List<String> merged = new ArrayList<>();

    /** The function gives each row's value, which is empty if it is missing. */
    public Categories(int rows, IntFunction<String> value) {
        Map<String, Integer> written = new LinkedHashMap<>();
        int[] raw = IntStream.range(0, rows)
                .mapToObj(value)
                .mapToInt(text -> text.isEmpty() ? -1 : written.computeIfAbsent(text, absent -> written.size()))
                .toArray();
        UnaryOperator<String> key = doesCaseCount(written.keySet()) ? UnaryOperator.identity() : Categories::key;
        Map<String, String> first = new TreeMap<>();
        for (String text : written.keySet()) {
            String earlier = first.putIfAbsent(key.apply(text), text);
            if (earlier != null && merged.isEmpty()) {
                merged.addAll(List.of(earlier, text));
            }
        }
        levels = List.copyOf(first.keySet());
        spellings = List.copyOf(first.values());
        int[] sorted = written.keySet().stream()
                .mapToInt(text -> Collections.binarySearch(levels, key.apply(text)))
                .toArray();
        codes = Arrays.stream(raw).map(code -> code < 0 ? code : sorted[code]).toArray();
    }

    public static Categories of(Column column) {
        return new Categories(column.length(), column::category);
    }

    static String key(String text) {
        String folded = Names.folded(text);
        return folded.endsWith(".") ? folded.replaceFirst("(?<=\\p{L})\\.$", "") : folded;
    }

    private static boolean doesCaseCount(Set<String> written) {
        long folded = written.stream().map(Names::folded).distinct().count();
        return folded < written.size()
                && (folded == 1
                        || written.stream()
                                .anyMatch(text -> GENOTYPE.matcher(text).matches()
                                        && text.matches(".*[a-z].*")
                                        && text.matches(".*[A-Z].*")));
    }

    /** Says that spellings were merged, in a column of a given description. */
    Optional<Message> notice(String column) {
        return Optional.of(
                        Message.of("took spellings such as " + Names.listed(merged) + " for one category in " + column))
                .filter(notice -> !merged.isEmpty());
    }
}
