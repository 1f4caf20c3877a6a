package org.mimax.data;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;

/**
 * The least and the greatest of a column's cells that are not wild. Take the distances from the median that are not 0. A
 * cell is wild if it is over 10 times as far as 90% of them, as a typing error or a code such as −999 is.
 */
public record InlierRange(double low, double high) {
    private static final double FENCE = 10;
    private static final double QUANTILE = 0.9;

    /** Keeps a cell that lies just on the fence inside it, in whatever units the column comes. */
    private static final double ROUNDING = 1 + 1e-6;

    private static final int BINS = 20;

    /** NaN stands for an empty cell. A column of nothing else has the range [0, 0]. */
    public static InlierRange of(double[] column) {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (double cell : column) {
            low = cell < low ? cell : low;
            high = cell > high ? cell : high;
        }
        if (!(low < high) || isSpreadOut(column, low, high)) {
            return low <= high ? new InlierRange(low, high) : new InlierRange(0, 0);
        }
        return around(median(column), column, low, high);
    }

    /** For a column whose other cells, which are most, are 0. */
    public static InlierRange ofSparse(double[] values) {
        double[] column = Arrays.copyOf(values, values.length + 1);
        DoubleSummaryStatistics all =
                Arrays.stream(column).filter(cell -> !Double.isNaN(cell)).summaryStatistics();
        return all.getMin() < all.getMax() ? around(0, column, all.getMin(), all.getMax()) : new InlierRange(0, 0);
    }

    private static InlierRange around(double median, double[] column, double low, double high) {
        double[] distances = Arrays.stream(column)
                .map(value -> Math.abs(value - median))
                .filter(distance -> distance > 0)
                .toArray();
        DoubleSummaryStatistics spread = Arrays.stream(distances).summaryStatistics();
        if (spread.getMax() <= FENCE * spread.getMin()) {
            return new InlierRange(low, high);
        }
        Arrays.sort(distances);
        double fence = FENCE * ROUNDING * distances[(int) (QUANTILE * (distances.length - 1))];
        DoubleSummaryStatistics tame = Arrays.stream(column)
                .filter(cell -> Math.abs(cell - median) <= fence)
                .summaryStatistics();
        return new InlierRange(tame.getMin(), tame.getMax());
    }

    /** Spares most columns the sorting: where no quarter of the range holds 80% of the cells, none can be wild. */
    private static boolean isSpreadOut(double[] column, double low, double high) {
        int[] below = new int[BINS + 2];
        double perBin = BINS / (high - low);
        for (double cell : column) {
            if (!Double.isNaN(cell)) {
                below[1 + (int) Math.min(BINS, (cell - low) * perBin)]++;
            }
        }
        for (int bin = 1; bin < below.length; bin++) {
            below[bin] += below[bin - 1];
        }
        int cells = below[BINS + 1];
        return cells > BINS
                && IntStream.rangeClosed(BINS / 4, BINS + 1)
                        .allMatch(bin -> below[bin] - below[bin - BINS / 4] < 0.8 * cells);
    }

    /** The median of the cells that are not empty; 0 if all are. */
    public static double median(double[] column) {
        double[] sorted = column.clone();
        Arrays.sort(sorted);
        int count = sorted.length;
        while (count > 0 && Double.isNaN(sorted[count - 1])) {
            count--;
        }
        return count == 0 ? 0 : sorted[(count - 1) / 2] / 2 + sorted[count / 2] / 2;
    }

    public double clip(double cell) {
        return cell < low ? low : cell > high ? high : cell;
    }
}
