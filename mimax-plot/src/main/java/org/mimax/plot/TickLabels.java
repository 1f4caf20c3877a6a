package org.mimax.plot;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/**
 * The numbers on an axis, as a journal would print them.
 *
 * @param span the greatest value over the least, which matters on a logarithmic axis alone
 */
record TickLabels(boolean logarithmic, double span) {
    private static final String PLAIN = "-0123456789";
    private static final String RAISED = "⁻⁰¹²³⁴⁵⁶⁷⁸⁹";

    /** With a smaller span, labels on the decades alone could be one or none. */
    boolean decadesOnly() {
        return span > 100;
    }

    String of(double value) {
        // XChart finds its ticks by sums, whose last digits are noise.
        BigDecimal rounded = new BigDecimal(value).round(new MathContext(12)).stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        String mantissa = rounded.movePointLeft(exponent).stripTrailingZeros().toPlainString();
        if (logarithmic && span > 8 && !List.of("1", "2", "5").contains(mantissa)) {
            return " ";
        }
        if (exponent >= -3 && exponent <= (logarithmic ? 3 : 5)) {
            return rounded.toPlainString();
        }
        StringBuilder label = new StringBuilder(mantissa.equals("1") ? "10" : mantissa + "×10");
        Integer.toString(exponent).chars().forEach(c -> label.append(RAISED.charAt(PLAIN.indexOf(c))));
        return label.toString();
    }
}
