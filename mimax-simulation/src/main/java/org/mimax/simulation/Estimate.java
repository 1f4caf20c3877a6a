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
        mean = Arrays.stream(values).average().orElseThrow();
        median = InlierRange.median(values);
        double squares = Arrays.stream(values).map(x -> (x - mean) * (x - mean)).sum();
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
        String form = standardError.isPresent() ? "%.4g +- %.2g" : "%.4g";
        return String.format(Locale.ROOT, form, mean, standardError.orElse(0));
    }
}
