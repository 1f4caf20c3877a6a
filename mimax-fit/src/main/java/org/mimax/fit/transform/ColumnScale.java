package org.mimax.fit.transform;

import java.util.Arrays;
import org.mimax.api.internal.Interruption;
import org.mimax.data.InlierRange;
import org.mimax.fit.linear.SparseVector;
import org.mimax.fit.table.ViewData;

/**
 * How a column enters a fit: a missing value is the median, an outlier is clipped, and the rest is centred and divided by
 * the range. The standard deviation would blow up rare words and edge pixels.
 */
public record ColumnScale(double median, InlierRange range, double centre) {
    /** The median is found from so many evenly spaced values at most, since sorting all would take longer than the fit. */
    private static final int MEDIAN_SAMPLE = 1000;

    /** Scales a column in place. */
    static ColumnScale of(double[] column) {
        return of(column, InlierRange.of(column));
    }

    static ColumnScale of(double[] column, InlierRange range) {
        Interruption.check();
        int stride = 1 + (column.length - 1) / MEDIAN_SAMPLE;
        double[] sample = new double[column.length / stride];
        int known = 0;
        for (int i = 0; i < sample.length; i++) {
            sample[i] = column[i * stride];
            known += Double.isNaN(sample[i]) ? 0 : 1;
        }
        double median = InlierRange.median(known < MEDIAN_SAMPLE / 4 ? column : sample);
        double centre = 0;
        double share = 1.0 / column.length;
        for (int i = 0; i < column.length; i++) {
            column[i] = Double.isNaN(column[i]) ? median : range.clip(column[i]);
            centre += (column[i] - median) * share;
        }
        centre += median;
        double scale = scaleOf(range);
        for (int i = 0; i < column.length; i++) {
            column[i] = (column[i] - centre) * scale;
        }
        return new ColumnScale(median, range, centre);
    }

    /** For a column of some length, over half of which is 0, from its other values. */
    static ColumnScale ofSparse(double[] others, int length) {
        InlierRange range = InlierRange.ofSparse(others);
        double centre = 0;
        for (double value : others) {
            centre += Double.isNaN(value) ? 0 : range.clip(value) / length;
        }
        return new ColumnScale(0, range, centre);
    }

    private static double scaleOf(InlierRange range) {
        return ViewData.varies(range.low(), range.high()) ? 1 / (range.high() - range.low()) : 0;
    }

    /** The scale of a covariate. Its missing values count as its mean, so that an unknown batch is the average one. */
    static ColumnScale ofCovariate(double[] column) {
        double mean = Arrays.stream(column)
                .filter(value -> !Double.isNaN(value))
                .average()
                .orElse(0);
        Arrays.setAll(column, i -> Double.isNaN(column[i]) ? mean : column[i]);
        ColumnScale plain = of(column);
        return new ColumnScale(mean, plain.range, plain.centre);
    }

    /** The factor that gives it the range 1; 0 for a column that is constant. */
    public double scale() {
        return scaleOf(range);
    }

    /** A value in its own units: imputed, clipped and centred. */
    public double centred(double value) {
        return (Double.isNaN(value) ? median : range.clip(value)) - centre;
    }

    /** Centres many values at once, and subtracts an offset. */
    public double[] centred(double[] values, double offset) {
        double[] centred = new double[values.length];
        for (int i = 0; i < centred.length; i++) {
            centred[i] = centred(values[i]) - offset;
        }
        return centred;
    }

    /** What some values, once they are scaled, have beyond a scaled 0. */
    public SparseVector beyondZero(SparseVector values) {
        double scale = scale();
        double ofZero = scaled(0);
        return values.map(value -> centred(value) * scale - ofZero);
    }

    public double scaled(double value) {
        return centred(value) * scale();
    }
}
