package org.mimax.fit.table;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.mimax.data.Each;

/** The texts and numbers that stand for a missing value: the usual markers, a spreadsheet's errors, and the user's codes. */
public final class MissingValues {
    private static final Set<String> MARKERS = Set.of(
            "", "na", "nan", "n/a", "null", "<na>", "#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!");
    private static final int LONGEST_MARKER = 7;

    private final Set<String> texts = new HashSet<>();
    private final Set<Double> numbers = new HashSet<>();

    public MissingValues(List<String> codes) {
        for (String code : codes) {
            String text = Names.trimmed(code);
            if (Numbers.isNumber(text)) {
                numbers.add(Numbers.parseAny(text));
            } else {
                texts.add(text.toLowerCase(Locale.ROOT));
            }
        }
    }

    public static boolean isMarker(String text) {
        return text.length() <= LONGEST_MARKER && MARKERS.contains(text.toLowerCase(Locale.ROOT));
    }

    /** Whether a text is neither a number nor a usual marker. */
    public static boolean isWord(String text) {
        return !isMarker(text) && !Numbers.isNumber(text);
    }

    public boolean isCode(String text) {
        return !texts.isEmpty() && texts.contains(text.toLowerCase(Locale.ROOT));
    }

    /** The number itself, or NaN if it is a code. */
    double mask(double number) {
        return !numbers.isEmpty() && numbers.contains(number) ? Double.NaN : number;
    }

    public NumericColumn mask(NumericColumn column) {
        if (numbers.isEmpty()) {
            return column;
        }
        return numbers.contains(0.0)
                ? NumericColumn.of(Each.value(column.values(), this::mask))
                : column.without(numbers::contains);
    }
}
