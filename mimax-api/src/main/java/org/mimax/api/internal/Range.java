package org.mimax.api.internal;

import java.math.BigDecimal;

/** The values that an argument accepts, both ends included. NaN is refused. The public Javadoc repeats these numbers. */
public final class Range {
    /** The number of pairs α, in a regime's unit: 0 to 10³⁰. */
    public static final Range ALPHA = of("alpha", 0, 1e30);

    /** The size of the first network over that of the second: 10⁻⁹ to 10⁹. */
    public static final Range RATIO = of("ratio", 1e-9, 1e9);

    /** The probability η that the two teachers disagree on a pair: 0 to 0.499. */
    public static final Range NOISE = of("noise", 0, 0.499);

    /** The number of inputs N of a network: 1 to 10⁹. */
    public static final Range INPUTS = of("inputs", 1, 1e9);

    /** The number of hidden units K of a committee: 3 to 10⁹. */
    public static final Range HIDDEN_UNITS = of("hidden units K", 3, 1e9);

    /** The most hidden units of an exact committee. */
    public static final int MOST_EXACT_UNITS = 31;

    /** The number of hidden units K of an exact committee, which must be odd: 3 to 31. */
    public static final Range EXACT_HIDDEN_UNITS = of("hidden units K of an exact committee", 3, MOST_EXACT_UNITS);

    /** An error to be reached: 10⁻⁶⁰ to ½. */
    public static final Range ERROR = of("error", 1e-60, 0.5);

    /** The share f of the samples that are in the first of two classes: 0.001 to 0.999. */
    public static final Range CLASS_SHARE = of("class share", 0.001, 0.999);

    /** The correlation ρ of the teachers' fields, where they share a continuous feature: 0.002 to 0.999999. */
    public static final Range CORRELATION = of("correlation", 0.002, 0.999999);

    /** The number m of equally likely classes: 2 to 12. */
    public static final Range CLASSES = of("classes", 2, 12);

    /** The most views of one kind. */
    public static final int MOST_COPIES = 1000;

    /** How many views there are of one kind: 1 to 1,000. */
    public static final Range COPIES = of("copies", 1, MOST_COPIES);

    /** The overlap q from which a learner starts: 10⁻³⁰ to 0.999999. */
    public static final Range FIRST_OVERLAP = of("the overlap at the start", 1e-30, 0.999999);

    /** The number of labelled pairs L, in the unit of α, where it is not 0: 10⁻¹² to 10¹². */
    public static final Range LABELS = of("labels, unless 0,", 1e-12, 1e12);

    private final String name;
    private final double min;
    private final double max;

    private Range(String name, double min, double max) {
        this.name = name;
        this.min = min;
        this.max = max;
    }

    /** Messages call the argument by the given name. */
    public static Range of(String name, double min, double max) {
        return new Range(name, min, max);
    }

    /** The same values for an argument of another name. */
    public Range named(String argument) {
        return new Range(argument, min, max);
    }

    /** Returns the value, with −0 turned into 0, or refuses it by naming the argument, the range and the value. */
    public double check(double value) {
        if (value >= min && value <= max) {
            return value + 0.0;
        }
        throw new IllegalArgumentException(name + " must be in " + bounds() + ", but was " + text(value));
    }

    public int check(int value) {
        return (int) check((double) value);
    }

    @Override
    public String toString() {
        return name + " in " + bounds();
    }

    private String bounds() {
        return "[" + text(min) + ", " + text(max) + "]";
    }

    /** Java's own form, except that a whole number reads as one. */
    private static String text(double value) {
        boolean whole = value == Math.rint(value) && Math.abs(value) < 1e10;
        return whole ? new BigDecimal(value).toPlainString() : Double.toString(value);
    }
}
