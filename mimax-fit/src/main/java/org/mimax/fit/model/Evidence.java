package org.mimax.fit.model;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.table.ViewData;

/** A view's rows as its classifier takes them, and how much each of them says. */
final class Evidence {
    /** Without the values that are far outside all that was fitted. */
    final ViewData view;

    /**
     * For each row, the share of the importance that its known values have. It is NaN if the row lacks the view, or if most of its
     * values other than 0 are far outside.
     */
    final double[] weights;

    /** The columns that have such values, and the rows that have mostly such. */
    final BitSet farColumns = new BitSet();

    final BitSet farRows = new BitSet();

    /** Without any support, a row has the weight 1. */
    Evidence(ViewData prepared, boolean mayBeFar, List<Support> support) {
        weights = IntStream.range(0, prepared.rows())
                .mapToDouble(i -> prepared.has(i) ? 1 : Double.NaN)
                .toArray();

        int[] far = new int[prepared.rows()];
        int[] near = new int[prepared.rows()];
        List<NumericColumn> columns = new ArrayList<>(prepared.columns);
        for (int j = 0; j < support.size(); j++) {
            Support own = support.get(j);
            BitSet unknown = (BitSet) prepared.gaps(j).clone();
            int known = unknown.cardinality();
            if (mayBeFar) {
                columns.get(j).forEach((i, value) -> {
                    if (!unknown.get(i)) {
                        unknown.set(i, own.isFar(value));
                        int[] counts = unknown.get(i) ? far : near;
                        counts[i]++;
                    }
                });
            }
            farColumns.set(j, unknown.cardinality() > known);
            if (farColumns.get(j) && own.importance() > 0) {
                columns.set(j, columns.get(j).without(value -> value != 0 && own.isFar(value)));
            }
            unknown.stream().forEach(i -> weights[i] = Math.max(0, weights[i] - own.importance()));
        }
        // One far value may be an outlier, unless the view rests on it.
        IntStream.range(0, far.length)
                .filter(i -> far[i] > near[i] && (far[i] > 1 || weights[i] < 0.5))
                .forEach(farRows::set);
        farRows.stream().forEach(i -> weights[i] = Double.NaN);
        view = farColumns.isEmpty() ? prepared : prepared.with(columns);
    }
}
