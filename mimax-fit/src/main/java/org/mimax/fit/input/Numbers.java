package org.mimax.fit.input;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/** Numbers as spreadsheets write them, with a given decimal mark. */
enum Numbers {
    POINT('.', ','),
    COMMA(',', '.');

    /** So many digits fit in a long, and these powers of ten are exact. */
    private static final int MOST_DIGITS = 18;

    private static final double[] POWERS =
            DoubleStream.iterate(1, power -> 10 * power).limit(MOST_DIGITS + 1).toArray();
    private static final Pattern UNITS = Pattern.compile("^([-+]?)\\p{Sc}\\h?|\\h?\\p{Sc}$");

    final char mark;
    private final Pattern form;

    Numbers(char mark, char grouping) {
        this.mark = mark;
        String groups = "[1-9]\\d{0,2}(?:[" + grouping + "'\u2019\\h]\\d{3})+";
        form = Pattern.compile("([-+]?(?:" + groups + "|\\d+|(?=[" + mark + "]\\d)))(?:[" + mark
                + "](\\d*))?([eE][-+]?\\d+)?\\h?(%?)");
    }

    Numbers other() {
        return this == POINT ? COMMA : POINT;
    }

    /** NaN for what is no number. */
    double parse(String cell) {
        double plain = plain(cell);
        return Double.isNaN(plain)
                        && !cell.isEmpty()
                        && !Character.isLetter(cell.charAt(0))
                        && cell.length() < 400
                        && cell.chars().anyMatch(Character::isDigit)
                ? adorned(cell)
                : plain;
    }

    /** Nearly all cells are a sign, digits and a mark, and there are millions of them. */
    private double plain(String cell) {
        long digits = 0;
        int count = 0;
        int markAt = -1;
        boolean negative = cell.startsWith("-");
        for (int i = negative ? 1 : 0; i < cell.length(); i++) {
            char c = cell.charAt(i);
            if (c >= '0' && c <= '9' && count < MOST_DIGITS) {
                digits = 10 * digits + (c - '0');
                count++;
            } else if (c == mark && markAt < 0) {
                markAt = count;
            } else {
                return count > 0 && isScientific(cell, i)
                        ? Double.parseDouble(cell.replace(mark, '.')) + 0.0
                        : Double.NaN;
            }
        }
        return count == 0 ? Double.NaN : quotient(negative ? -digits : digits, POWERS[markAt < 0 ? 0 : count - markAt]);
    }

    /** The nearest double. Beyond 2⁵³ the digits themselves are rounded, which the exact remainder makes good. */
    private static double quotient(long digits, double power) {
        double rounded = (double) digits;
        double first = rounded / power;
        long lost = digits - (long) rounded;
        return lost == 0 ? first : first + (Math.fma(-first, power, rounded) + (double) lost) / power;
    }

    /** Whether the rest is more digits and perhaps an exponent, as numpy writes by default. */
    private static boolean isScientific(String cell, int from) {
        int at = afterDigits(cell, from);
        if (at + 1 < cell.length() && (cell.charAt(at) == 'e' || cell.charAt(at) == 'E')) {
            int first = cell.charAt(at + 1) == '-' || cell.charAt(at + 1) == '+' ? at + 2 : at + 1;
            return first < cell.length() && afterDigits(cell, first) == cell.length();
        }
        return at == cell.length();
    }

    private static int afterDigits(String cell, int from) {
        int at = from;
        while (at < cell.length() && cell.charAt(at) >= '0' && cell.charAt(at) <= '9') {
            at++;
        }
        return at;
    }

    private double adorned(String cell) {
        Matcher parts = form.matcher(UNITS.matcher(cell.replace('\u2212', '-')).replaceFirst("$1"));
        if (!parts.matches()) {
            return Double.NaN;
        }
        String text = parts.group(1).replaceAll("[^-\\d]", "") + "." + Objects.toString(parts.group(2), "")
                + Objects.toString(parts.group(3), "");
        return Double.parseDouble(text) / (parts.group(4).isEmpty() ? 1 : 100) + 0.0;
    }

    /** Whether a cell is a number with this mark, and none with the other. */
    boolean isProvedBy(String cell) {
        return !Double.isNaN(parse(cell)) && Double.isNaN(other().parse(cell));
    }

    /** Whether a cell is one number with a decimal point and another with a decimal comma, as 1,234 is. */
    static boolean isAmbiguous(String cell) {
        return Math.abs(POINT.parse(cell) - COMMA.parse(cell)) > 0;
    }

    static boolean isNumber(String cell) {
        return !Double.isNaN(POINT.parse(cell)) || !Double.isNaN(COMMA.parse(cell));
    }
}
