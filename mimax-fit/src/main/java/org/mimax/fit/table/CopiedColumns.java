package org.mimax.fit.table;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.InlierRange;

/**
 * A column that is the same in two views would be shared perfectly, and hide all else. It is the same if it is so wherever
 * both have it, in any units, coding or rounding; or, under one name, in nearly all rows.
 */
final class CopiedColumns {
    /** The columns of views up to so wide are all compared. Wider ones need the same name, or just the same values. */
    private static final int NARROW = 300;

    /** Under one name, this share of the values may differ, beside those that both have at their commonest value. */
    private static final double MISTAKES = 0.05;

    private static final double ROUNDING = 1e-9;

    /** A rounded copy leaves less than this share of the variance unexplained. */
    private static final double UNEXPLAINED = 0.01;

    private static final int FIRST_ROWS = 20;

    private record Place(int view, Feature feature) {}

    private final List<Map<Feature, NumericColumn>> views;
    private final Set<Place> copies = new HashSet<>();
    private final Map<Place, double[]> whole = new HashMap<>();

    /** Compares the features of all views. */
    CopiedColumns(List<Map<Feature, NumericColumn>> views) {
        this.views = views;
        Map<Object, List<Place>> groups = new HashMap<>();
        for (int v = 0; v < views.size(); v++) {
            for (Feature feature : views.get(v).keySet()) {
                Place place = new Place(v, feature);
                Stream.of(name(place), hash(place), views.get(v).size() <= NARROW ? NARROW : place)
                        .forEach(key -> groups.computeIfAbsent(key, absent -> new ArrayList<>())
                                .add(place));
            }
        }
        groups.values()
                .forEach(group -> group.stream()
                        .filter(place -> !copies.contains(place))
                        .forEach(place -> group.stream()
                                .filter(other -> other.view != place.view && areCopies(place, other))
                                .findFirst()
                                .ifPresent(other -> copies.addAll(List.of(place, other)))));
    }

    /** The names of a view's columns that are copies. A categorical copy may have a few typing errors, which the other view lacks. */
    Set<String> in(int view) {
        Set<String> names = new LinkedHashSet<>();
        Map<String, Double> ownShares = new HashMap<>();
        views.get(view).forEach((feature, values) -> {
            if (copies.contains(new Place(view, feature))) {
                names.add(feature.column());
            } else if (feature.category().isPresent()) {
                ownShares.merge(
                        feature.column(),
                        Arrays.stream(values.values())
                                .filter(value -> !Double.isNaN(value))
                                .average()
                                .orElse(0),
                        Double::sum);
            }
        });
        names.removeIf(name -> ownShares.getOrDefault(name, 0.0) > MISTAKES);
        return names;
    }

    private NumericColumn column(Place place) {
        return Objects.requireNonNull(views.get(place.view).get(place.feature));
    }

    private long hash(Place place) {
        long[] sum = {0};
        column(place).forEach((i, value) -> sum[0] += NumericColumn.hash(i, value));
        return sum[0];
    }

    /** Those of a narrow view are compared so often that they are kept. */
    private double[] values(Place place) {
        return views.get(place.view).size() <= NARROW
                ? whole.computeIfAbsent(place, own -> column(own).values())
                : column(place).values();
    }

    private static String name(Place place) {
        return Names.folded(place.feature.toString());
    }

    private boolean areCopies(Place one, Place other) {
        return areLinear(values(one), values(other))
                || areRounded(values(one), values(other))
                || (name(one).equals(name(other)) && areNearlyEqual(values(one), values(other)));
    }

    /** Whether all rows that have both lie on the line through the first two that differ, and are most of the rows. */
    private static boolean areLinear(double[] a, double[] b) {
        int origin = -1;
        double slope = 0;
        int both = 0;
        for (int i = 0; i < a.length; i++) {
            if (!Double.isNaN(a[i] + b[i])) {
                origin = both++ == 0 ? i : origin;
                slope = slope == 0 && a[i] != a[origin] ? (b[i] - b[origin]) / (a[i] - a[origin]) : slope;
                double miss = Math.abs(b[i] - b[origin] - slope * (a[i] - a[origin]));
                if (miss > ROUNDING * Math.abs(b[i] - b[origin]) + 4 * Math.ulp(b[i])
                        || (slope == 0 && a[i] != a[origin])) {
                    return false;
                }
            }
        }
        return slope != 0 && (2 * both > a.length || Arrays.equals(a, b));
    }

    /** Whether both are one measurement, which lies no further from a line than their last digits explain. */
    private static boolean areRounded(double[] a, double[] b) {
        // A few rows rule out nearly all pairs.
        return IntStream.of(Math.min(a.length, FIRST_ROWS), a.length).allMatch(rows -> {
            int[] both = IntStream.range(0, a.length)
                    .filter(i -> !Double.isNaN(a[i] + b[i]))
                    .limit(rows)
                    .toArray();
            double[] x = Dense.centred(Dense.pick(a, both));
            double[] y = Dense.centred(Dense.pick(b, both));
            double slope = Dense.dot(x, y) / Dense.dot(x, x);
            double misses = Dense.dot(y, y) - slope * Dense.dot(x, y);
            if (rows < a.length) {
                return misses < 10 * UNEXPLAINED * Dense.dot(y, y);
            }
            // Rounding to a step adds a twelfth of its square to the variance, which is given some room here.
            return 2 * both.length > rows
                    && misses < UNEXPLAINED * Dense.dot(y, y)
                    && misses / both.length < (Math.pow(slope * step(a), 2) + Math.pow(step(b), 2)) / 8;
        });
    }

    /** The value of a column's last digit. */
    private static double step(double[] column) {
        return Math.pow(
                10,
                -Arrays.stream(column)
                        .filter(value -> !Double.isNaN(value) && value != 0)
                        .mapToInt(value ->
                                BigDecimal.valueOf(value).stripTrailingZeros().scale())
                        .max()
                        .orElse(0));
    }

    private static boolean areNearlyEqual(double[] a, double[] b) {
        int unequal = 0;
        for (int i = 0; i < a.length && unequal <= MISTAKES * a.length; i++) {
            unequal += Math.abs(a[i] - b[i]) > 0 ? 1 : 0;
        }
        if (unequal > MISTAKES * a.length) {
            return false;
        }
        double median = InlierRange.median(a);
        long informative = IntStream.range(0, a.length)
                .filter(i -> a[i] == b[i] && a[i] != median)
                .count();
        return informative >= 1 / MISTAKES && unequal <= MISTAKES * informative;
    }
}
