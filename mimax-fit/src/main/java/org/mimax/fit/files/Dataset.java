package org.mimax.fit.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Memory;

/**
 * Paired rows, ready to fit.
 *
 * @param labels a class name, or nothing, for each row; no entry at all without labels
 * @param notices what the user should know of how it was read
 */
public record Dataset(List<ViewData> views, List<String> labels, List<String> notices) {
    public int rows() {
        return views.get(0).columns[0].length;
    }

    /** One view. */
    public static final class ViewData {
        public final String name;
        public final List<Feature> features;

        /** For each feature its cells, with NaN for an empty one. */
        public final double[][] columns;

        /** The number of columns in its file, and whether they had names. */
        public final int width;

        public final boolean named;

        /** Where a row came from, for a message. */
        public final IntFunction<String> place;

        public ViewData(
                String name,
                List<Feature> features,
                double[][] columns,
                int width,
                boolean named,
                IntFunction<String> place) {
            this.name = name;
            this.features = features;
            this.columns = columns;
            this.width = width;
            this.named = named;
            this.place = place;
        }
    }

    /** Copies views that are given as rows. */
    public static Dataset of(List<double[][]> views) {
        Limits.VIEWS.check(views.size());
        List<ViewData> copies = new ArrayList<>();
        for (double[][] rows : views) {
            String name = "view " + (copies.size() + 1);
            if (rows.length != views.get(0).length) {
                throw new IllegalArgumentException("rows pair by position, but view 1 has " + views.get(0).length
                        + " and " + name + " has " + rows.length + " rows");
            }
            Limits.ROWS.check(rows.length);
            int width = Limits.COLUMNS.check(rows[0].length);
            IntFunction<String> place = i -> "row " + i;
            IntStream.range(0, rows.length)
                    .forEach(i -> checkRow(rows[i], width, () -> place.apply(i) + " of " + name));
            Memory.require(Memory.ofMatrix(width, rows.length), "a copy of " + name);
            List<Feature> features = IntStream.range(0, width)
                    .mapToObj(j -> new Feature("column " + (j + 1), j, Optional.empty()))
                    .toList();
            copies.add(new ViewData(name, features, Dense.transpose(rows), width, false, place));
        }
        return new Dataset(copies, List.of(), List.of());
    }

    /** Rows and columns are named counting from 0. */
    public static void checkRow(double[] row, int width, Supplier<String> place) {
        if (row.length != width) {
            throw new IllegalArgumentException(place.get() + " must have " + width + " columns, but has " + row.length);
        }
        for (int j = 0; j < width; j++) {
            if (Math.abs(row[j]) > 1e300) {
                throw new IllegalArgumentException(place.get() + " has " + row[j] + " in column " + j
                        + " (counting from 0); a cell must be below 1e300, or NaN if it is empty");
            }
        }
    }
}
