package org.mimax.fit.transform;

import java.util.Arrays;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Interruption;
import org.mimax.data.InlierRange;
import org.mimax.fit.linear.SparseVector;
import org.mimax.fit.table.ViewData;

/**
 * How a column enters a fit: a missing value is the mean, an outlier is clipped, and the rest is centred and divided by
 * the range. The standard deviation would blow up rare words and edge pixels.
 *
 * @param fill what a missing value counts as. Before model format 3 it was the median.
 */
public record ColumnScale(double fill, InlierRange range, double centre) {

    /** Scales a column in place. */
    static ColumnScale of(double[] column) {
        return of(column, InlierRange.of(column));
    }

    static ColumnScale of(double[] column, InlierRange range) {
        Interruption.check();
        double share = 0;
        int known = 0;
        double scale = scaleOf(range);
        for (double value : column) {
            if (!Double.isNaN(value)) {
                share += (range.clip(value) - range.low()) * scale;
                known++;
            }
        }
        double centre = range.low() + share / Math.max(1, known) * (range.high() - range.low());
        for (int i = 0; i < column.length; i++) {
            column[i] = Double.isNaN(column[i]) ? 0 : (range.clip(column[i]) - centre) * scale;
        }
        return new ColumnScale(centre, range, centre);
    }

    /** For a column of some length, over half of which is 0, from its other values. */
    static ColumnScale ofSparse(double[] others, int length) {
        InlierRange range = InlierRange.ofSparse(others);
        double[] known =
                Arrays.stream(others).filter(value -> !Double.isNaN(value)).toArray();
        int count = length - others.length + known.length;
        double centre =
                Arrays.stream(known).map(value -> range.clip(value) / count).sum();
        return new ColumnScale(centre, range, centre);
    }

    private static double scaleOf(InlierRange range) {
        return ViewData.varies(range.low(), range.high()) ? 1 / (range.high() - range.low()) : 0;
    }

    /** The factor that gives it the range 1; 0 for a column that is constant. */
    public double scale() {
        return scaleOf(range);
    }

    /** A value in its own units: imputed, clipped and centred. */
    public double centred(double value) {
        return (Double.isNaN(value) ? fill : range.clip(value)) - centre;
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
        return new SparseVector(values.indices, Dense.scaled(centred(values.values, centred(0)), scale()));
    }

    public double scaled(double value) {
        return centred(value) * scale();
    }
}
