package org.mimax.plot;

import java.math.BigDecimal;
import java.math.MathContext;

/** The numbers on an axis, as a journal would print them. */
final class TickLabels {
    private static final String PLAIN = "-0123456789";
    private static final String RAISED = "⁻⁰¹²³⁴⁵⁶⁷⁸⁹";

    private TickLabels() {}

    static String of(double value, boolean logarithmic) {
        // XChart finds its ticks by sums, whose last digits are noise.
        BigDecimal rounded = new BigDecimal(value).round(new MathContext(12)).stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        if (exponent >= -3 && exponent <= (logarithmic ? 3 : 5)) {
            return rounded.toPlainString();
        }
        String mantissa = rounded.movePointLeft(exponent).stripTrailingZeros().toPlainString();
        StringBuilder label = new StringBuilder(mantissa.equals("1") ? "10" : mantissa + "×10");
        Integer.toString(exponent).chars().forEach(c -> label.append(RAISED.charAt(PLAIN.indexOf(c))));
        return label.toString();
    }
}
