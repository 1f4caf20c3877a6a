package org.mimax.fit.table;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;
import org.mimax.api.internal.Text;

/** Users' text: when two spellings are one word, and how a message shows it. */
public final class Names {
    private static final int LONGEST = 40;
    private static final int MOST_LISTED = 5;

    private Names() {}

    /** Without the spaces around it, the unbreakable ones too. */
    public static String trimmed(String cell) {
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

    private static boolean isSpace(char c) {
        return c <= ' ' || (c > 127 && (Character.isSpaceChar(c) || c == '\u200B' || c == '\uFEFF'));
    }

    /** The form in which two spellings of a word or a name are equal. */
    public static String folded(String text) {
        return Normalizer.normalize(trimmed(text).replace("\r\n", "\n").replace('\r', '\n'), Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT);
    }

    /** Whether some names have a given one, in any letter case. */
    public static boolean has(Collection<String> names, String name) {
        return names.stream().anyMatch(own -> folded(own).equals(folded(name)));
    }

    /** A number in its shortest form, however it was spelt; empty for NaN. */
    public static String ofNumber(double value) {
        if (value == (int) value) {
            return String.valueOf((int) value);
        }
        return Double.isNaN(value)
                ? ""
                : BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    /** For a message, which it must neither flood nor break. Long names often differ only at their end. */
    public static String quoted(String text) {
        String line = Text.printable(text);
        return "'"
                + (line.length() > LONGEST + 3
                        ? line.substring(0, LONGEST / 2) + "..." + line.substring(line.length() - LONGEST / 2)
                        : line)
                + "'";
    }

    /** A few names for a message. */
    public static String listed(Collection<String> names) {
        return names.stream().limit(MOST_LISTED).map(Names::quoted).collect(Collectors.joining(", "))
                + (names.size() > MOST_LISTED ? " and " + (names.size() - MOST_LISTED) + " more" : "");
    }
}
