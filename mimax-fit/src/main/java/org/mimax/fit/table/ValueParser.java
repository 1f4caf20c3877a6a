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
        return new ValueParser(new MissingValues(List.of()), Optional.of(Numbers.POINT), false).column(texts, true);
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

    /** Whether it is digits that a double would not give back, as in the id 007. */
    private static boolean isCode(String text) {
        boolean mayBe = text.length() > EXACT_DIGITS || (text.length() > 1 && text.charAt(0) == '0');
        return mayBe && text.indexOf('.') < 0 && text.chars().allMatch(Character::isDigit);
    }
}
