package org.mimax.fit.report;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Interruption;
import org.mimax.fit.linear.SparseVector;
import org.mimax.fit.model.Ensemble;
import org.mimax.fit.table.Selection;
import org.mimax.fit.table.ViewData;

/** For each column of a view and each class: how the column differs between that class and the other rows. */
public final class MarkerTable {
    private static final double FALSE_DISCOVERIES = 0.05;
    static final double LEAST_EFFECT = 0.3;

    /** The rank-biserial correlation, which is twice the area under the ROC curve, less 1. */
    public final double[][] effects;

    /** The shares of the rows that have a value other than 0. */
    public final double[][] inside;

    public final double[][] outside;

    /** The false discovery rates. */
    public final double[][] qValues;

    /** Takes the fit's classes, with −1 in a row that lacks the view, and a test of classes that were found without this view. */
    MarkerTable(ViewData view, int[] classes, int count, MarkerTest test) {
        effects = new double[view.width()][count];
        inside = new double[view.width()][count];
        outside = new double[view.width()][count];
        qValues = new double[view.width()][];
        int[] sizes = Ensemble.sizes(classes, count);
        int rows = Arrays.stream(sizes).sum();
        Selection present = new Selection(view.presentRows(), view.rows());
        IntStream.range(0, view.width()).parallel().forEach(j -> {
            Interruption.check();
            SparseVector entries = view.columns.get(j).entries(present);
            SparseVector ranks = ranks(entries, present.indices);
            qValues[j] = test.pValues(ranks);
            double[] sums = new double[count];
            double[] seen = new double[count];
            double[] known = Arrays.stream(sizes).asDoubleStream().toArray();
            for (int k = 0; k < ranks.indices.length; k++) {
                sums[Math.max(0, classes[ranks.indices[k]])] += classes[ranks.indices[k]] < 0 ? 0 : ranks.values[k];
            }
            for (int k = 0; k < entries.indices.length; k++) {
                int c = classes[present.indices[entries.indices[k]]];
                if (c >= 0 && Double.isNaN(entries.values[k])) {
                    known[c]--;
                } else if (c >= 0) {
                    seen[c]++;
                }
            }
            double allRanks = Arrays.stream(sums).sum();
            double allSeen = Arrays.stream(seen).sum();
            double allKnown = Arrays.stream(known).sum();
            for (int c = 0; c < count; c++) {
                effects[j][c] = sizes[c] == 0 || sizes[c] == rows
                        ? 0
                        : 2 * (sums[c] / sizes[c] - (allRanks - sums[c]) / (rows - sizes[c])) / rows;
                inside[j][c] = seen[c] / known[c];
                outside[j][c] = (allSeen - seen[c]) / (allKnown - known[c]);
            }
        });
        adjust(qValues);
    }

    /** Whether a column may name a class. A gene that a tenth of a class has can be significant, and would still describe it badly. */
    public boolean isStrong(int column, int which) {
        return qValues[column][which] <= FALSE_DISCOVERIES && Math.abs(effects[column][which]) >= LEAST_EFFECT;
    }

    /** Each row's midrank less that of the median, where they differ. A missing value counts as the median. */
    private static SparseVector ranks(SparseVector entries, int[] rows) {
        int[] order = Dense.order(entries.values);
        double[] all = Dense.pick(entries.values, order);
        double[] sorted = Arrays.copyOf(all, below(all, Double.POSITIVE_INFINITY));
        int zeros = rows.length - entries.values.length;
        int missing = entries.values.length - sorted.length;
        int negative = below(sorted, 0);
        int middle = (sorted.length + zeros) / 2;
        double median = sorted.length == 0 || (middle >= negative && middle < negative + zeros)
                ? 0
                : sorted[middle < negative ? middle : middle - zeros];
        // What the zeros and the missing values add to a value's midrank among the listed ones.
        DoubleUnaryOperator unlisted =
                value -> (zeros * (1 + Math.signum(value)) + missing * (1 + Math.signum(value - median))) / 2;
        DoubleUnaryOperator rank = value ->
                (below(sorted, value) + below(sorted, Math.nextUp(value))) / 2.0 + unlisted.applyAsDouble(value);
        double usual = rank.applyAsDouble(median);
        double[] ranks = new double[order.length];
        for (int from = 0, to = 0; from < sorted.length; from = to) {
            while (to < sorted.length && sorted[to] == sorted[from]) {
                to++;
            }
            double own = (from + to) / 2.0 + unlisted.applyAsDouble(sorted[from]) - usual;
            for (int k = from; k < to; k++) {
                ranks[order[k]] = own;
            }
        }
        if (median == 0) {
            return new SparseVector(Dense.pick(rows, entries.indices), ranks);
        }
        double[] dense = new double[rows.length];
        Arrays.fill(dense, rank.applyAsDouble(0) - usual);
        for (int k = 0; k < ranks.length; k++) {
            dense[entries.indices[k]] = ranks[k];
        }
        return new SparseVector(rows, dense);
    }

    /** How many of some sorted values are less than a given one. */
    private static int below(double[] sorted, double value) {
        int from = 0;
        for (int to = sorted.length; from < to; ) {
            int middle = (from + to) >>> 1;
            from = sorted[middle] < value ? middle + 1 : from;
            to = sorted[middle] < value ? to : middle;
        }
        return from;
    }

    /** Turns p-values into Benjamini and Hochberg's false discovery rates, for the columns of this view in each class. */
    private static void adjust(double[][] qValues) {
        for (int c = 0; c < qValues[0].length; c++) {
            int own = c;
            double[] sorted =
                    Stream.of(qValues).mapToDouble(row -> row[own]).sorted().toArray();
            double[] adjusted = new double[sorted.length];
            for (int k = sorted.length - 1; k >= 0; k--) {
                adjusted[k] =
                        Math.min(k + 1 < sorted.length ? adjusted[k + 1] : 1, sorted[k] * sorted.length / (k + 1));
            }
            Stream.of(qValues).forEach(row -> row[own] = adjusted[below(sorted, row[own])]);
        }
    }
}
