package org.mimax.fit.features;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.mimax.api.internal.Text;
import org.mimax.data.InlierRange;
import org.mimax.data.SparseVector;
import org.mimax.fit.table.ColumnCells;
import org.mimax.fit.table.ViewData;
import org.mimax.fit.table.Words;

/** The step that takes the depth out of counts: ln(1 + count × total/the row's total). A row without any count is absent. */
public final class Counts implements FeatureStep {

    /** The median total of the fit's rows. */
    public final double total;

    /** The cells of a row that are counts. */
    private final int[] places;

    public Counts(double total, int[] places) {
        this.total = total;
        this.places = places;
    }

    /** Learns from all rows, since a view's own totals say nothing of its partners. */
    public static Counts of(ViewData view) {
        int[] places = IntStream.range(0, view.width())
                .filter(j -> view.features.get(j).word().isEmpty())
                .toArray();
        for (int j : places) {
            view.columns.get(j).forEach((i, cell) -> {
                if (cell < 0) {
                    throw new IllegalArgumentException(
                            view.source.name() + ", " + view.source.place().apply(i) + ": " + Text.brief(cell) + " in "
                                    + Words.quoted(view.features.get(j).column()) + " is no count");
                }
            });
        }
        return new Counts(
                InlierRange.median(Arrays.stream(totals(view, places))
                        .filter(sum -> sum > 0)
                        .toArray()),
                places);
    }

    /** Each row's sum over some columns. */
    public static double[] totals(ViewData view, int[] places) {
        double[] totals = new double[view.rows()];
        Arrays.stream(places).forEach(j -> view.columns.get(j).forEach((i, cell) -> totals[i] += cell > 0 ? cell : 0));
        return totals;
    }

    /** The step on all rows of a view at once. */
    public ViewData apply(ViewData view) {
        double[] sums = totals(view, places);
        int[] all = IntStream.range(0, sums.length).toArray();
        BitSet absent = new BitSet();
        Arrays.stream(all).filter(i -> sums[i] == 0).forEach(absent::set);
        List<ColumnCells> columns = new ArrayList<>(view.columns);
        Arrays.stream(places).parallel().forEach(j -> {
            SparseVector cells = view.columns.get(j).within(all);
            Arrays.setAll(cells.values, k -> log(cells.values[k], sums[cells.places[k]]));
            columns.set(j, ColumnCells.of(all.length, cells, absent));
        });
        return new ViewData(view.source, view.features, columns);
    }

    private double log(double count, double sum) {
        return count == 0 && sum > 0 ? 0 : Math.log1p(count / sum * total);
    }

    /** For a row that has nothing but counts. */
    public SparseVector apply(SparseVector row) {
        return new SparseVector(
                row.places,
                apply(row.values, IntStream.range(0, row.values.length).toArray()));
    }

    @Override
    public double[] apply(double[] row) {
        return apply(row, places);
    }

    private double[] apply(double[] row, int[] places) {
        double sum = 0;
        for (int j : places) {
            if (row[j] < 0) {
                throw new IllegalArgumentException(Text.brief(row[j]) + " is no count");
            }
            sum += row[j] > 0 ? row[j] : 0;
        }
        double[] logs = row.clone();
        for (int j : places) {
            logs[j] = log(row[j], sum);
        }
        return logs;
    }
}
