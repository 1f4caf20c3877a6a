package org.mimax.cli.options;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.mimax.api.internal.Range;

/** Some text of an option. Every message says what was expected and what was typed, and picocli adds the option. */
record OptionText(String text) {
    /** The parts between separators, without the spaces around them. */
    List<OptionText> split(String separators) {
        List<OptionText> parts = Arrays.stream(text.split("[" + separators + "]", -1))
                .map(part -> new OptionText(part.strip()))
                .toList();
        for (int i = 1; i < parts.size() && text.contains(",") && separators.contains(","); i++) {
            if (parts.get(i).text.matches("0\\d+(\\.\\d*)?")
                    && !parts.get(i - 1).text.matches("0\\d+")) {
                throw new IllegalArgumentException("commas separate values, so '" + text
                        + "' is several; write a number without them, as in 10000 or 0.05");
            }
        }
        return parts;
    }

    /** Exactly so many parts. */
    List<OptionText> split(String separators, int count, String expected) {
        List<OptionText> parts = split(separators);
        if (parts.size() != count) {
            throw mistake(expected);
        }
        return parts;
    }

    /** Two whole numbers within a range, one for each view. */
    <T> T pair(String expected, Range range, BiFunction<Integer, Integer, T> result) {
        List<OptionText> both = split(",:", 2, expected);
        return result.apply(
                range.check(both.get(0).wholeNumber()), range.check(both.get(1).wholeNumber()));
    }

    double number() {
        return decimal("a number such as 0.05 or 1e-3, with a decimal point").doubleValue();
    }

    int wholeNumber() {
        return whole("a whole number up to 1e9", BigDecimal::intValueExact);
    }

    long longNumber() {
        return whole("a whole number up to 9e18", BigDecimal::longValueExact);
    }

    private <T> T whole(String expected, Function<BigDecimal, T> exact) {
        if (text.strip().matches("[1-9]\\d{0,2}(\\.\\d{3})+")) {
            throw mistake("a whole number without a separator of thousands, as in "
                    + text.strip().replace(".", ""));
        }
        try {
            return exact.apply(decimal(expected));
        } catch (ArithmeticException e) {
            throw mistake(expected);
        }
    }

    /** BigDecimal, because Double would also take "NaN", "1f" and hexadecimal. */
    private BigDecimal decimal(String expected) {
        String number = text.strip();
        try {
            return number.endsWith("%")
                    ? new BigDecimal(number.substring(0, number.length() - 1).strip()).scaleByPowerOfTen(-2)
                    : new BigDecimal(number);
        } catch (NumberFormatException | ArithmeticException e) {
            throw mistake(expected);
        }
    }

    IllegalArgumentException mistake(String expected) {
        return new IllegalArgumentException("expected " + expected + ", but got '" + text + "'");
    }
}
