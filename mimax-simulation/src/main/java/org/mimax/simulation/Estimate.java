package org.mimax.simulation;

import java.util.Arrays;
import java.util.Locale;
import java.util.OptionalDouble;
import org.mimax.data.InlierRange;

/** A mean over independent trials, and their median. Immutable. */
public final class Estimate {
    private final double mean;
    private final double median;
    private final OptionalDouble standardError;

    Estimate(double[] values) {
        double average = Arrays.stream(values).average().orElseThrow();
        double squares = Arrays.stream(values)
                .map(value -> (value - average) * (value - average))
                .sum();
        mean = average;
        median = InlierRange.median(values);
        standardError = values.length < 2
                ? OptionalDouble.empty()
                : OptionalDouble.of(Math.sqrt(squares / (values.length - 1) / values.length));
    }

    /** {@return the mean} */
    public double mean() {
        return mean;
    }

    /** {@return the median; near a jump, where some trials succeed and others fail, the mean describes neither} */
    public double median() {
        return median;
    }

    /** {@return the standard error of the mean; empty for a single trial} */
    public OptionalDouble standardError() {
        return standardError;
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.4g", mean)
                + (standardError.isPresent()
                        ? String.format(Locale.ROOT, " +- %.2g", standardError.getAsDouble())
                        : "");
    }
}
