package org.mimax.plot;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.stream.IntStream;

/**
 * The numbers on an axis, as a journal would print them.
 *
 * @param room about how many labels fit along it
 */
record TickLabels(Frame.Scale axis, double room) {
    private static final String PLAIN = "-0123456789";
    private static final String RAISED = "⁻⁰¹²³⁴⁵⁶⁷⁸⁹";

    /** With a smaller span, labels on the decades alone could be one or none. */
    boolean decadesOnly() {
        return decades() > 2;
    }

    /** Whether a grid line at each of a decade's nine ticks would turn the figure grey. */
    boolean isCrowded() {
        return decades() > 8;
    }

    private double decades() {
        return axis.logarithmic() ? Math.log10(axis.to()) - Math.log10(axis.from()) : 0;
    }

    /** Every how many decades there is a label. */
    private int stride() {
        return IntStream.of(1, 2, 3, 5, 10, 20, 50)
                .filter(stride -> decades() / stride <= room)
                .findFirst()
                .orElse(100);
    }

    /** Within a decade, as many ticks get a label as have room where they are closest. */
    private boolean isNumbered(String mantissa) {
        // An axis with fewer than two ticks gets one at each end, whatever the number.
        if (decades() <= Math.min(0.9, room * Math.log10(10 / 9.0)) || mantissa.length() > 1) {
            return true;
        }
        if (decades() <= Math.min(0.9, room * Math.log10(10 / 8.0))) {
            return "123468".contains(mantissa);
        }
        return (decades() <= room * Math.log10(2) ? "125" : decades() <= room * Math.log10(3) ? "13" : "1")
                .contains(mantissa);
    }

    String ofWhole(double value) {
        return Math.abs(value - Math.rint(value)) < 1e-9 ? of(value) : " ";
    }

    String of(double value) {
        // XChart finds its ticks by sums, whose last digits are noise.
        BigDecimal rounded = new BigDecimal(
                        !axis.logarithmic() && Math.abs(value) < 1e-12 * (axis.to() - axis.from()) ? 0 : value)
                .round(new MathContext(12))
                .stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        String mantissa = rounded.movePointLeft(exponent).stripTrailingZeros().toPlainString();
        if (!isNumbered(mantissa) || exponent % stride() != 0) {
            return " ";
        }
        // On a long logarithmic axis all labels have one form.
        boolean onlyPowers = decades() > 6 && exponent != 0;
        if (!onlyPowers && exponent >= -3 && exponent <= (axis.logarithmic() ? 3 : 5)) {
            return rounded.toPlainString();
        }
        StringBuilder label = new StringBuilder(mantissa.equals("1") ? "10" : mantissa + "×10");
        Integer.toString(exponent).chars().forEach(c -> label.append(RAISED.charAt(PLAIN.indexOf(c))));
        return Fonts.checked(label.toString());
    }
}
