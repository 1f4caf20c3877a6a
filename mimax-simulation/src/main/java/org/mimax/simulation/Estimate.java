package org.mimax.simulation;

import java.util.Locale;
import java.util.OptionalDouble;
import org.hipparchus.stat.descriptive.DescriptiveStatistics;

/** A mean over independent trials. Immutable. */
public final class Estimate {
    private final double mean;
    private final OptionalDouble standardError;

    Estimate(double[] values) {
        DescriptiveStatistics statistics = new DescriptiveStatistics(values);
        mean = statistics.getMean();
        standardError = values.length < 2
                ? OptionalDouble.empty()
                : OptionalDouble.of(statistics.getStandardDeviation() / Math.sqrt(values.length));
    }

    /** {@return the mean} */
    public double mean() {
        return mean;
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
