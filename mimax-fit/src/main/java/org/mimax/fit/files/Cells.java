package org.mimax.fit.files;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What the text of a cell stands for. */
public final class Cells {
    private static final Set<String> MISSING = Set.of("na", "nan", "n/a", "null", "#n/a", "<na>");
    private static final Pattern DATE = Pattern.compile(
            "(?i)(\\d{1,4}[-/.]\\d{1,2}[-/.]\\d{1,4}|\\d{4}-\\d{2}|\\d{1,2}:\\d{2}|(\\p{L}+,? )?(\\d{1,2}\\.?[ -])?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\\p{L}*\\.?[ -]\\d).*");

    private Cells() {}

    /** Without the spaces around it, the unbreakable ones too. */
    static String trimmed(String cell) {
        int from = 0;
        int to = cell.length();
        while (from < to && isSpace(cell.charAt(from))) {
            from++;
        }
        while (from < to && isSpace(cell.charAt(to - 1))) {
            to--;
        }
        return cell.substring(from, to);
    }

    static boolean isSpace(char c) {
        return c <= ' ' || (c > 127 && (Character.isSpaceChar(c) || c == '\u200B' || c == '\uFEFF'));
    }

    public static boolean isMissing(String cell) {
        return cell.isEmpty()
                || (cell.length() <= 4
                        && cell.charAt(cell.length() - 1) > '9'
                        && MISSING.contains(cell.toLowerCase(Locale.ROOT)));
    }

    static boolean isDate(String cell) {
        return DATE.matcher(cell).matches();
    }

    /** The form in which two spellings of a word or a name are equal. */
    public static String folded(String text) {
        return Normalizer.normalize(trimmed(text), Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }

    /** A user's text for a message, which it must neither flood nor break. */
    public static String quoted(String text) {
        String line = text.replaceAll("\\p{Cntrl}", " ");
        return "'" + (line.length() > 40 ? line.substring(0, 40) + "..." : line) + "'";
    }
}
