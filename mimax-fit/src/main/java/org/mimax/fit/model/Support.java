package org.mimax.fit.model;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.table.ViewData;
import org.mimax.fit.transform.ColumnScale;
import org.mimax.fit.transform.Pipeline;

/**
 * What a view's classifier has seen of each column, and so how far it can speak for a row.
 *
 * @param least the least of the fit's values, even if it was an outlier
 * @param most the greatest of them
 * @param importance the column's share of the variance of the scores. It is 0 in models from before format 3.
 */
record Support(double least, double most, double importance) {
    /** A value that is more than so many ranges outside the range is in other units, or a mistake. */
    private static final double FAR = 3;

    /** So many rows give the variance of the scores. */
    private static final int SAMPLE = 2000;

    static List<Support> of(Classifier classifier, Pipeline pipeline) {
        ViewData view = pipeline.view();
        List<ColumnScale> scales = classifier.centring.scales();
        double[] slopes = classifier.squaredSlopes();
        List<Support> all = IntStream.range(0, view.width())
                .parallel()
                .mapToObj(j -> of(view.columns.get(j), scales.get(j), slopes[j]))
                .toList();
        // Columns that go together give the scores more variance than the sum of their own, and stand in for each
        // other.
        double total = Math.max(
                        all.stream().mapToDouble(Support::importance).sum(),
                        view.presentRows().length * varianceOfScores(classifier, pipeline))
                + Double.MIN_NORMAL;
        return all.stream()
                .map(own -> new Support(own.least, own.most, own.importance / total))
                .toList();
    }

    /** Summed over the classes, each less the mean of all classes. */
    private static double varianceOfScores(Classifier classifier, Pipeline pipeline) {
        int[] present = pipeline.view().presentRows();
        int[] rows = Arrays.copyOf(
                Dense.pick(present, Dense.shuffled(present.length, new SplittableRandom(0))),
                Math.min(present.length, SAMPLE));
        double[][] byClass = Dense.transpose(Each.row(classifier.scores(pipeline, rows), Dense::centred));
        return Arrays.stream(Dense.squaredLengths(Each.row(byClass, Dense::centred)))
                        .sum()
                / rows.length;
    }

    private static Support of(NumericColumn column, ColumnScale scale, double slope) {
        double[] ends = {scale.range().low(), scale.range().high()};
        double factor = scale.scale();
        double atZero = Math.pow(scale.scaled(0), 2);
        double[] squares = {atZero * column.length()};
        column.forEach((i, value) -> {
            ends[0] = value < ends[0] ? value : ends[0];
            ends[1] = value > ends[1] ? value : ends[1];
            double scaled = scale.centred(value) * factor;
            squares[0] += scaled * scaled - atZero;
        });
        return new Support(ends[0], ends[1], slope * Math.max(0, squares[0]));
    }

    /** For each column, its share of the importance that all columns have for one class. All are 0 if the importance is not known. */
    static double[] sharesOfClass(List<Support> columns, Classifier classifier, int which) {
        double[] all = classifier.squaredSlopes();
        double[] own = Dense.squaredLengths(Dense.transpose(classifier.slopes(which)));
        double[] parts = IntStream.range(0, columns.size())
                .mapToDouble(j -> all[j] > 0 ? columns.get(j).importance * (own[j] / all[j]) : 0)
                .toArray();
        return Dense.scaled(parts, 1 / (Arrays.stream(parts).sum() + Double.MIN_NORMAL));
    }

    /** Whether a model knows how important its columns are. */
    static boolean isKnown(List<Support> columns) {
        return columns.stream().anyMatch(own -> own.importance > 0);
    }

    /** In a column that stays well above 0, a value in a larger unit shows by being ten times too small. */
    boolean isFar(double value) {
        double width = most - least;
        return width > 0
                && (value < least - FAR * width
                        || value > most + FAR * width
                        || (least > width / 4 && value < least / 10));
    }
}
