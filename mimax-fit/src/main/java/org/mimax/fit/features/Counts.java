package org.mimax.fit.features;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Text;
import org.mimax.data.InlierRange;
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
        double[] totals = new double[view.rows()];
        for (int j : places) {
            double[] column = view.column(j);
            for (int i = 0; i < column.length; i++) {
                if (column[i] < 0) {
                    throw new IllegalArgumentException(
                            view.source.name() + ", " + view.source.place().apply(i) + ": " + Text.brief(column[i])
                                    + " in " + Words.quoted(view.features.get(j).column()) + " is no count");
                }
                totals[i] += column[i] > 0 ? column[i] : 0;
            }
        }
        return new Counts(
                InlierRange.median(Arrays.stream(totals).filter(sum -> sum > 0).toArray()), places);
    }

    /** The step on all rows of a view at once. */
    public ViewData apply(ViewData view) {
        return new ViewData(
                view.source,
                view.features,
                Dense.transpose(IntStream.range(0, view.rows())
                        .mapToObj(i -> apply(view.row(i)))
                        .toArray(double[][]::new)));
    }

    @Override
    public double[] apply(double[] row) {
        double sum = 0;
        for (int j : places) {
            if (row[j] < 0) {
                throw new IllegalArgumentException(Text.brief(row[j]) + " is no count");
            }
            sum += row[j] > 0 ? row[j] : 0;
        }
        double[] logs = row.clone();
        for (int j : places) {
            logs[j] = Math.log1p(row[j] / sum * total);
        }
        return logs;
    }
}
