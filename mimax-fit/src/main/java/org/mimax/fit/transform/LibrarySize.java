package org.mimax.fit.transform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.mimax.api.internal.Text;
import org.mimax.data.InlierRange;
import org.mimax.fit.linear.SparseVector;
import org.mimax.fit.table.InputException;
import org.mimax.fit.table.Names;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.table.ViewData;

/** Library-size normalisation: a count becomes ln(1 + count × total/its row's total). In a row without any count, all are missing. */
public final class LibrarySize implements Transform {
    /** The median total of the fit's rows. */
    public final double total;

    /** The columns that are counts. */
    private final int[] counted;

    public LibrarySize(double total, int[] counted) {
        this.total = total;
        this.counted = counted;
    }

    public static LibrarySize fit(ViewData view) {
        int[] counted = view.schema.numeric();
        return new LibrarySize(
                InlierRange.median(Arrays.stream(totals(view.columns, counted))
                        .filter(sum -> sum > 0)
                        .toArray()),
                counted);
    }

    /** Each row's sum over some columns. */
    public static double[] totals(List<NumericColumn> columns, int[] counted) {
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

    @Override
    public List<NumericColumn> apply(List<NumericColumn> columns) {
        double[] sums = totals(columns, counted);
        BitSet absent = new BitSet();
        IntStream.range(0, sums.length).filter(i -> sums[i] == 0).forEach(absent::set);
        List<NumericColumn> logs = new ArrayList<>(columns);
        Arrays.stream(counted).parallel().forEach(j -> {
            SparseVector entries = columns.get(j).entries();
            Arrays.setAll(entries.values, k -> Math.log1p(entries.values[k] / sums[entries.indices[k]] * total));
            logs.set(j, NumericColumn.of(sums.length, entries, absent));
        });
        return logs;
    }
}
