package org.mimax.fit.table;

import java.util.List;
import java.util.Optional;

/** Types the texts of one source as numbers, words and missing values. A source has one decimal mark. */
public final class ValueParser {
    /** A double holds every whole number of so many digits. */
    private static final int EXACT_DIGITS = 15;

    private final MissingValues missing;
    private final boolean doubtsPoints;
    private Optional<Numbers> mark;

    /**
     * Without a mark, the first number that shows one settles it.
     *
     * @param doubtsPoints whether the source hints at a decimal comma, so that 1.234 settles nothing
     */
    public ValueParser(MissingValues missing, Optional<Numbers> mark, boolean doubtsPoints) {
        this.missing = missing;
        this.mark = mark;
        this.doubtsPoints = doubtsPoints;
    }

    /** A column of texts that keep their spelling, such as ids. */
    public static Column verbatim(List<String> texts) {
        return plain(List.of()).column(texts, true);
    }

    /** For texts with a decimal point, among which some codes stand for a missing value. */
    public static ValueParser plain(List<String> codes) {
        return new ValueParser(new MissingValues(codes), Optional.of(Numbers.POINT), false);
    }

    /** A parser for some of the source's texts, which may show a decimal mark of their own. */
    ValueParser preferring(Optional<Numbers> shown) {
        return new ValueParser(missing, shown.or(() -> mark), doubtsPoints);
    }

    public Column column(List<String> texts, boolean verbatim) {
        ColumnBuilder column = new ColumnBuilder(texts.size());
        texts.forEach(text -> add(column, text, verbatim));
        return column.build();
    }

    /** A number that is ambiguous or too large becomes a word, so that it is refused only where it is needed. */
    public void add(ColumnBuilder column, String text, boolean verbatim) {
        double number = parse(text);
        if (!(Math.abs(number) <= Numbers.LARGEST)) {
            column.add(text, Double.NaN, !MissingValues.isMarker(text) && !missing.isCode(text), verbatim);
        } else if (verbatim || isCode(text)) {
            column.add(text, missing.mask(number), false, true);
        } else {
            column.add(missing.mask(number));
        }
    }

    private double parse(String text) {
        if (mark.isEmpty() && (text.indexOf(',') >= 0 || text.indexOf('.') >= 0) && Numbers.isNumber(text)) {
            if (Numbers.isAmbiguous(text) && (doubtsPoints || text.indexOf(',') >= 0)) {
                return Double.NaN;
            }
            mark = Optional.of(Numbers.COMMA.isProvedBy(text) ? Numbers.COMMA : Numbers.POINT);
        }
        return mark.orElse(Numbers.POINT).parse(text);
    }

    /** Whether it reads as a number, but may be an id whose spelling a double would lose, such as 007 or the well 1E5. */
    private static boolean isCode(String text) {
        return text.indexOf('.') < 0
                && (text.length() > EXACT_DIGITS
                        || (text.length() > 1 && text.charAt(0) == '0')
                        || text.indexOf('E') > 0)
                && text.chars().allMatch(c -> Character.isDigit(c) || c == 'E');
    }
}
