package org.mimax.fit.input;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What the text of a cell stands for. */
final class Cells {
    private static final Set<String> MISSING = Set.of("na", "nan", "n/a", "null", "#n/a", "<na>");
    private static final Pattern DATE = Pattern.compile(
            "(?i)(\\d{1,4}[-/.]\\d{1,2}[-/.]\\d{1,4}|\\d{4}-\\d{2}|\\d{1,2}:\\d{2}|(\\p{L}+,? )?(\\d{1,2}\\.?[ -])?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\\p{L}*\\.?[ -]\\d).*");

    private static final Pattern ID_NAME =
            Pattern.compile("(?i:(.*[\\W_])?(id|key|index|idx|no|nr))\\.?|(?i:id[\\W_].*)|.*[a-z]I[dD]");

    private Cells() {}

    static boolean isMissing(String cell) {
        return cell.isEmpty()
                || (cell.length() <= 4
                        && cell.charAt(cell.length() - 1) > '9'
                        && MISSING.contains(cell.toLowerCase(Locale.ROOT)));
    }

    static boolean isDate(String cell) {
        return DATE.matcher(cell).matches();
    }

    static boolean isIdName(String name) {
        return ID_NAME.matcher(name).matches();
    }

    /** Whether cells count up from 0 or 1. */
    static boolean count(List<String> cells) {
        return IntStream.of(0, 1)
                .anyMatch(first -> IntStream.range(0, cells.size())
                        .allMatch(i -> cells.get(i).equals(String.valueOf(first + i))));
    }

    static boolean isWord(String cell) {
        return !isMissing(cell) && !Numbers.isNumber(cell);
    }
}
