package org.mimax.fit.transform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Text;
import org.mimax.data.Each;
import org.mimax.data.InlierRange;
import org.mimax.fit.linear.SparseVector;
import org.mimax.fit.table.InputException;
import org.mimax.fit.table.Names;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.table.ViewData;

/**
 * Library-size normalisation: a count becomes ln(1 + count × total/its row's total). The logarithms of a deep row add up to more, so each
 * row is then scaled to one sum again (Booeshaghi and others, 2022). In a row without any count, all are missing.
 */
public final class LibrarySize implements Transform {
    /** The total of fewer columns is a feature like any other. */
    private static final int LEAST_COUNTED = 10;

    /** A column has a ceiling if over this share of the rows have its maximum. */
    private static final double CEILING_SHARE = 0.02;

    /** Totals vary widely if their logarithms have a larger standard deviation than this. */
    private static final double WIDELY = 0.2;

    /** No logarithm of a normalised count is larger: this is log₂ of a million. */
    private static final double LARGEST_LOGARITHM = 20;

    /** Whether the fit's counts were whole numbers, and not estimates or shares. */
    public final boolean isWhole;

    /** The median total of the fit's rows. */
    public final double total;

    /** The median sum of their logarithms; 0 in a model from before format 3, which does not scale them. */
    public final double logTotal;

    /** The columns that are counts. */
    private final int[] counted;

    public LibrarySize(double total, double logTotal, boolean isWhole, int[] counted) {
        this.isWhole = isWhole;
        this.logTotal = logTotal;
        this.total = total;
        this.counted = counted;
    }

    public static LibrarySize fit(ViewData view) {
        int[] counted = view.schema.numeric();
        double total = median(totals(view.columns, counted));
        return new LibrarySize(
                total,
                median(totals(new LibrarySize(total, 0, false, counted).apply(view).columns, counted)),
                fractions(view, counted).getCount() == 0,
                counted);
    }

    /** The same for the columns that remain without some, judged by the means that the fit saw. */
    public LibrarySize without(IntPredicate isLacking, Centring means) {
        ToDoubleFunction<DoubleUnaryOperator> share = size -> {
            IntToDoubleFunction own =
                    j -> size.applyAsDouble(means.scales().get(j).centre());
            return 1
                    - Arrays.stream(counted).filter(isLacking).mapToDouble(own).sum()
                            / (Arrays.stream(counted).mapToDouble(own).sum() + Double.MIN_NORMAL);
        };
        return new LibrarySize(
                total * share.applyAsDouble(Math::expm1),
                logTotal * share.applyAsDouble(mean -> mean),
                isWhole,
                counted);
    }

    /** The values that are not whole numbers. */
    private static DoubleSummaryStatistics fractions(ViewData view, int[] counted) {
        DoubleSummaryStatistics all = new DoubleSummaryStatistics();
        Arrays.stream(counted)
                .forEach(j -> view.columns.get(j).forEach((i, value) -> {
                    if (value > Math.floor(value)) {
                        all.accept(value);
                    }
                }));
        return all;
    }

    private static double median(double[] totals) {
        return InlierRange.median(Arrays.stream(totals).filter(sum -> sum > 0).toArray());
    }

    /**
     * Whether a view has counts of unequal depth: many columns of whole numbers from 0 up, whose totals vary widely even without the
     * largest column, which may be a measurement such as an income. Ratings and pixels are none, since many of their columns have a ceiling.
     */
    public static boolean isCounts(ViewData view) {
        int[] counted = view.schema.numeric();
        double[] largest = new double[counted.length];
        int bounded = 0;
        for (int k = 0; k < counted.length; k++) {
            double[] most = {0};
            view.columns
                    .get(counted[k])
                    .forEach((i, value) -> most[0] = value < 0 || value > Math.floor(value)
                            ? Double.POSITIVE_INFINITY
                            : value > most[0] ? value : most[0]);
            if (Double.isInfinite(most[0])) {
                return false;
            }
            largest[k] = most[0];
            int[] atMost = {0};
            view.columns.get(counted[k]).forEach((i, value) -> atMost[0] += value == most[0] ? 1 : 0);
            bounded += most[0] > 1 && atMost[0] > Math.max(2, CEILING_SHARE * view.rows()) ? 1 : 0;
        }
        double ceiling = Arrays.stream(largest).max().orElse(0);
        if (counted.length < LEAST_COUNTED
                || 2 * bounded > counted.length
                || 4 * Arrays.stream(largest).filter(most -> most == ceiling).count() > counted.length) {
            return false;
        }
        int[] others = IntStream.range(0, counted.length)
                .filter(k -> largest[k] < ceiling)
                .map(k -> counted[k])
                .toArray();
        double[] all = Dense.pick(totals(view.columns, counted), view.presentRows());
        double[] rest = Dense.pick(totals(view.columns, others), view.presentRows());
        return 4 * Dense.mean(rest) > Dense.mean(all) && variesWidely(all) && variesWidely(rest);
    }

    private static boolean variesWidely(double[] totals) {
        double[] logs = Each.value(totals, Math::log1p);
        return Dense.dot(logs, logs) / logs.length - Math.pow(Dense.mean(logs), 2) > WIDELY * WIDELY;
    }

    /** Each row's total. */
    public double[] totals(List<NumericColumn> columns) {
        return totals(columns, counted);
    }

    /** Each row's sum over some columns. */
    private static double[] totals(List<NumericColumn> columns, int[] counted) {
        double[] totals = new double[columns.get(0).length()];
        Arrays.stream(counted).forEach(j -> columns.get(j).forEach((i, count) -> totals[i] += count > 0 ? count : 0));
        return totals;
    }

    @Override
    public ViewData apply(ViewData view) {
        Arrays.stream(counted)
                .forEach(j -> view.columns.get(j).forEach((i, count) -> {
                    if (count < 0) {
                        throw new InputException(
                                view.schema.name() + ", " + view.places.place(i) + ": " + Text.brief(count) + " in "
                                        + Names.quoted(view.feature(j).column()) + " is not a count");
                    }
                }));
        return view.with(apply(view.columns));
    }

    /** Refuses new values that are logarithms already. */
    public void checkRaw(ViewData view) {
        double largest = isWhole ? fractions(view, counted).getMax() : 0;
        if (largest > 1 && largest < LARGEST_LOGARITHM) {
            throw new InputException(
                    view.schema.name() + ": the model was fitted on raw counts, but these values are fractions below "
                            + Text.brief(LARGEST_LOGARITHM)
                            + ", as logarithms are; give the counts, which may be a layer of the file");
        }
    }

    @Override
    public List<NumericColumn> apply(List<NumericColumn> columns) {
        List<NumericColumn> logs = ofShares(new ArrayList<>(columns), share -> Math.log1p(share * total));
        return logTotal > 0 ? ofShares(logs, share -> share * logTotal) : logs;
    }

    /** Replaces each value by a function of its share of its row's total. It works in place, so that there is no third copy of the view. */
    private List<NumericColumn> ofShares(List<NumericColumn> columns, DoubleUnaryOperator function) {
        double[] sums = totals(columns, counted);
        BitSet absent = new BitSet();
        IntStream.range(0, sums.length).filter(i -> sums[i] == 0).forEach(absent::set);
        Arrays.stream(counted).parallel().forEach(j -> {
            SparseVector entries = columns.get(j).entries();
            Arrays.setAll(entries.values, k -> function.applyAsDouble(entries.values[k] / sums[entries.indices[k]]));
            columns.set(j, NumericColumn.of(sums.length, entries, absent));
        });
        return columns;
    }
}
