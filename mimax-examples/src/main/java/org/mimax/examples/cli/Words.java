package org.mimax.examples.cli;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;

/** Reads the text of an option. Every message names the option and what was typed. */
record Words(String option, String text) {
    /** The parts between separators, without the spaces around them. */
    List<Words> split(String separators) {
        return Arrays.stream(text.split("[" + separators + "]", -1))
                .map(part -> new Words(option, part.strip()))
                .toList();
    }

    /** Exactly so many parts. */
    List<Words> split(String separators, int count, String expected) {
        List<Words> parts = split(separators);
        if (parts.size() != count) {
            throw mistake(expected);
        }
        return parts;
    }

    double number() {
        return decimal("a number such as 0.05 or 1e-3, with a decimal point").doubleValue();
    }

    int wholeNumber() {
        String expected = "a whole number up to 1e9";
        try {
            return decimal(expected).intValueExact();
        } catch (ArithmeticException e) {
            throw mistake(expected);
        }
    }

    /** The two sizes of {@code --inputs}. */
    int[] sizes() {
        return split(",:", 2, "two numbers of inputs, such as 784,128").stream()
                .mapToInt(Words::wholeNumber)
                .toArray();
    }

    /** BigDecimal, because Double would also take "NaN", "1f" and hexadecimal. */
    private BigDecimal decimal(String expected) {
        String number = text.strip();
        try {
            return number.endsWith("%")
                    ? new BigDecimal(number.substring(0, number.length() - 1).strip()).movePointLeft(2)
                    : new BigDecimal(number);
        } catch (NumberFormatException e) {
            throw mistake(expected);
        }
    }

    IllegalArgumentException mistake(String expected) {
        return new IllegalArgumentException(option + " needs " + expected + ", but got '" + text + "'");
    }
}
