package org.mimax.fit.search;

import java.util.stream.IntStream;
import org.mimax.data.InlierRange;

/**
 * How a column enters a fit: an empty cell is the median, a wild one is clipped, and the rest is centred and divided by
 * the range. The standard deviation would blow up rare words and edge pixels.
 *
 * @param scale 0 for a column that is constant
 */
public record ColumnScale(double median, InlierRange range, double centre, double scale) {
    /** A column that spreads over no more units in its last place than this is constant but for rounding. */
    private static final double CONSTANT_ULPS = 8;

    /** A narrower column's weights would not fit in a double. */
    private static final double NARROWEST = 1e-250;

    /** The median is found from so many evenly spaced cells at most, since sorting all would take longer than the fit. */
    private static final int MEDIAN_SAMPLE = 1000;

    /** Scales a column in place. */
    static ColumnScale of(double[] column) {
        InlierRange range = InlierRange.of(column);
        int stride = 1 + (column.length - 1) / MEDIAN_SAMPLE;
        double[] sample = IntStream.range(0, column.length / stride)
                .mapToDouble(i -> column[i * stride])
                .filter(cell -> !Double.isNaN(cell))
                .toArray();
        double median = InlierRange.median(sample.length < MEDIAN_SAMPLE / 4 ? column : sample);
        double centre = 0;
        for (int i = 0; i < column.length; i++) {
            column[i] = Double.isNaN(column[i]) ? median : range.clip(column[i]);
            centre += (column[i] - median) / column.length;
        }
        centre += median;
        double scale = varies(range) ? 1 / (range.high() - range.low()) : 0;
        for (int i = 0; i < column.length; i++) {
            column[i] = (column[i] - centre) * scale;
        }
        return new ColumnScale(median, range, centre, scale);
    }

    public static boolean varies(InlierRange range) {
        return range.high() - range.low()
                > Math.max(NARROWEST, CONSTANT_ULPS * Math.ulp(Math.max(-range.low(), range.high())));
    }

    double[] centred(double[] column, int[] rows) {
        double[] centred = new double[rows.length];
        for (int i = 0; i < rows.length; i++) {
            centred[i] = centred(column[rows[i]]);
        }
        return centred;
    }

    public double centred(double cell) {
        return (Double.isNaN(cell) ? median : range.clip(cell)) - centre;
    }
}
