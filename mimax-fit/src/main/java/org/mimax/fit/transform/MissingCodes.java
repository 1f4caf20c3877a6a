package org.mimax.fit.transform;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.mimax.fit.table.Names;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.table.ViewData;

/** Makes codes such as −999 missing values. A code is a value that recurs, and lies far from all others of its column. */
public record MissingCodes(List<List<Double>> ofColumns) implements Transform {
    /** The usual codes are runs of nines, perhaps with another last digit. */
    private static final Pattern USUAL = Pattern.compile("-?9+[6-9](\\.9+)?|-[7-9]|-?(7{3,}|8{3,})");

    /** A usual code is further from the other values than their range is wide, and any other so many times as far. */
    private static final double FAR = 10;

    /** An unusual code needs so many other values that differ, or it may be a level like them. */
    private static final int MEASURED = 10;

    /** A code that recurs in one column is also one where another has it only once.  A sparse column can have only a negative one. */
    static Optional<MissingCodes> fit(ViewData view) {
        List<Map<Double, Integer>> found = view.columns.parallelStream()
                .map(column -> column.isSparse()
                                && Arrays.stream(column.entries().values)
                                        .noneMatch(value -> value < 0 && isUsual(value))
                        ? Map.<Double, Integer>of()
                        : farValues(column.values()))
                .toList();
        Set<Double> codes = found.stream()
                .flatMap(own -> own.entrySet().stream())
                .filter(entry -> entry.getValue() > 1)
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        return Optional.of(codes)
                .filter(all -> !all.isEmpty())
                .map(all -> new MissingCodes(found.stream()
                        .map(own -> own.keySet().stream().filter(all::contains).toList())
                        .toList()));
    }

    /** The extreme values that are far from the others or the only negative ones, and how often each occurs. Zero is a measurement. */
    private static Map<Double, Integer> farValues(double[] column) {
        double low = 0;
        double high = 0;
        for (double value : column) {
            low = value < low ? value : low;
            high = value > high ? value : high;
        }
        Map<Double, Integer> far = new TreeMap<>();
        if (DoubleStream.of(low, high).noneMatch(end -> end != 0 && (end == Math.rint(end) || isUsual(end)))) {
            return far;
        }
        double[] values = Arrays.stream(column)
                .filter(value -> !Double.isNaN(value))
                .sorted()
                .toArray();
        // The others are judged without any usual code, of which a column may have several.
        double[] distinct = IntStream.range(0, values.length)
                .filter(k -> k == 0 || values[k] > values[k - 1])
                .mapToDouble(k -> values[k])
                .toArray();
        int from =
                (int) Arrays.stream(distinct).takeWhile(MissingCodes::isUsual).count();
        int to = distinct.length;
        while (to > from && isUsual(distinct[to - 1])) {
            to--;
        }
        for (int k = 0; k < distinct.length && to - from > 1; k++) {
            boolean usual = k < from || k >= to;
            if (usual || ((k == from || k == to - 1) && to - from > MEASURED)) {
                double least = distinct[k == from ? from + 1 : from];
                double most = distinct[k == to - 1 ? to - 2 : to - 1];
                double value = distinct[k];
                boolean loneNegative = usual && value < 0 && least >= 0;
                if (loneNegative
                        || (value != 0 && Math.max(least - value, value - most) > (usual ? 1 : FAR) * (most - least))) {
                    far.put(value, (int)
                            Arrays.stream(values).filter(own -> own == value).count());
                }
            }
        }
        return far;
    }

    private static boolean isUsual(double value) {
        return Math.abs(value) >= 7 && USUAL.matcher(Names.ofNumber(value)).matches();
    }

    /** What a fit says of them. */
    public String notice(ViewData view) {
        return view.schema.name() + ": took "
                + ofColumns.stream()
                        .flatMap(List::stream)
                        .distinct()
                        .map(Names::ofNumber)
                        .collect(Collectors.joining(" and "))
                + " for a missing value in "
                + Names.listed(IntStream.range(0, view.width())
                        .filter(j -> !ofColumns.get(j).isEmpty())
                        .mapToObj(j -> view.feature(j).column())
                        .toList())
                + ", since it recurs far from all other values";
    }

    @Override
    public List<NumericColumn> apply(List<NumericColumn> columns) {
        return IntStream.range(0, columns.size())
                .mapToObj(j -> ofColumns.get(j).isEmpty()
                        ? columns.get(j)
                        : columns.get(j).without(ofColumns.get(j)::contains))
                .toList();
    }
}
