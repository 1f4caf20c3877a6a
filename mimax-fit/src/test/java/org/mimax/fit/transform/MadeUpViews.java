package org.mimax.fit.transform;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.fit.table.Axis;
import org.mimax.fit.table.Feature;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.table.ViewData;
import org.mimax.fit.table.ViewSchema;

/** Views without any reading or checks. */
public final class MadeUpViews {
    private MadeUpViews() {}

    public static ViewData of(double[][] rows) {
        List<Feature> features = IntStream.range(0, rows[0].length)
                .mapToObj(j -> Feature.numeric("c" + j, j))
                .toList();
        return new ViewData(
                new ViewSchema("view", features.size(), true, features),
                NumericColumn.ofRows(rows),
                Axis.counting("row", 0, rows.length));
    }

    public static Pipeline pipeline(double[][] rows, double[]... covariates) {
        return Pipeline.of(
                of(rows),
                view -> false,
                Stream.of(covariates).map(NumericColumn::of).toList());
    }
}
