package org.mimax.fit.input;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What the text of a cell stands for. */
public final class Cells {
    private static final Set<String> MISSING = Set.of("na", "nan", "n/a", "null", "#n/a", "<na>");
    private static final Pattern DATE = Pattern.compile(
            "(?i)(\\d{1,4}[-/.]\\d{1,2}[-/.]\\d{1,4}|\\d{4}-\\d{2}|\\d{1,2}:\\d{2}|(\\p{L}+,? )?(\\d{1,2}\\.?[ -])?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\\p{L}*\\.?[ -]\\d).*");

    private Cells() {}

    public static boolean isMissing(String cell) {
        return cell.isEmpty()
                || (cell.length() <= 4
                        && cell.charAt(cell.length() - 1) > '9'
                        && MISSING.contains(cell.toLowerCase(Locale.ROOT)));
    }

    static boolean isDate(String cell) {
        return DATE.matcher(cell).matches();
    }

    static boolean isWord(String cell) {
        return !isMissing(cell) && !Numbers.isNumber(cell);
    }
}
