package org.mimax.fit.table;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers as spreadsheets write them, with a given decimal mark. */
public enum Numbers {
    POINT('.', ','),
    COMMA(',', '.');

    /** Differences between larger numbers would overflow. */
    public static final double LARGEST = 1e300;

    private static final int LONGEST = 400;
    private static final Pattern CURRENCY = Pattern.compile("^([-+]?)\\p{Sc}\\h?|\\h?\\p{Sc}$");

    public final char mark;
    private final Pattern form;

    Numbers(char mark, char grouping) {
        this.mark = mark;
        String groups = "[1-9]\\d{0,2}(?:[" + grouping + "'\u2019\\h]\\d{3})+";
        form = Pattern.compile("([-+]?(?:" + groups + "|\\d+|(?=[" + mark + "]\\d)))(?:[" + mark
                + "](\\d*))?([eE][-+]?\\d+)?\\h?(%?)");
    }

    public static Numbers of(char mark) {
        return mark == ',' ? COMMA : POINT;
    }

    public Numbers other() {
        return this == POINT ? COMMA : POINT;
    }

    /** NaN for what is not a number. */
    public double parse(String text) {
        if (text.isEmpty() || text.length() > LONGEST || Character.isLetter(text.charAt(0))) {
            return Double.NaN;
        }
        return isPlain(text) ? JavaDoubleParser.parseDouble(text.replace(mark, '.')) + 0.0 : formatted(text);
    }

    /** Whether it is a sign, digits, a mark and an exponent, as nearly all are. The pattern would be ten times as slow. */
    private boolean isPlain(String text) {
        int start = text.charAt(0) == '-' ? 1 : 0;
        int at = afterDigits(text, start);
        if (at == start) {
            return false;
        }
        at = at < text.length() && text.charAt(at) == mark ? afterDigits(text, at + 1) : at;
        boolean hasExponent =
                at + 2 < text.length() && "eE".indexOf(text.charAt(at)) >= 0 && "+-".indexOf(text.charAt(at + 1)) >= 0;
        return (hasExponent ? afterDigits(text, at + 2) : at) == text.length();
    }

    private static int afterDigits(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at;
    }

    /** With separators of thousands, a currency, a percent sign or a true minus. */
    private double formatted(String text) {
        Matcher parts =
                form.matcher(CURRENCY.matcher(text.replace('\u2212', '-')).replaceFirst("$1"));
        if (!parts.matches()) {
            return Double.NaN;
        }
        String plain = parts.group(1).replaceAll("[^-\\d]", "") + "." + Objects.toString(parts.group(2), "")
                + Objects.toString(parts.group(3), "");
        return Double.parseDouble(plain) / (parts.group(4).isEmpty() ? 1 : 100) + 0.0;
    }

    /** Whether a text is a number with this mark, and none with the other. */
    public boolean isProvedBy(String text) {
        return !Double.isNaN(parse(text)) && Double.isNaN(other().parse(text));
    }

    /** The mark that most of some texts prove, if any does. */
    public static Optional<Numbers> provedBy(List<String> texts) {
        long points = texts.stream().filter(POINT::isProvedBy).count();
        long commas = texts.stream().filter(COMMA::isProvedBy).count();
        return Optional.of(commas > points ? COMMA : POINT).filter(mark -> points + commas > 0);
    }

    /** Whether a text is one number with a decimal point and another with a decimal comma, as 1,234 is. */
    public static boolean isAmbiguous(String text) {
        return Math.abs(POINT.parse(text) - COMMA.parse(text)) > 0;
    }

    /** With either mark, the point first. */
    public static double parseAny(String text) {
        double number = POINT.parse(text);
        return Double.isNaN(number) ? COMMA.parse(text) : number;
    }

    public static boolean isNumber(String text) {
        return !Double.isNaN(parseAny(text));
    }
}
