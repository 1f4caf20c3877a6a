package org.mimax.fit.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.fit.linear.SparseVector;

/** A column of numbers, with NaN for a missing value. It is held sparsely if most values are 0 or missing. */
public final class NumericColumn implements Column {
    /** Below this share of other values, holding only those saves both memory and time. */
    public static final double SPARSE = 0.25;

    private static final BitSet NO_WORDS = new BitSet(0);

    /** A search for one row costs about as much as a pass over so many entries. */
    private static final int SEARCH_COST = 16;

    /** Receives a value and its row. */
    public interface Visitor {
        void visit(int row, double value);
    }

    private final int length;
    private final BitSet missing;

    /** How many values are neither 0 nor missing. */
    final int nonZero;

    /** All values; or, in a sparse column, those others, whose rows are the rising indices. */
    private final double[] values;

    private final int[] indices;

    private NumericColumn(int length, BitSet missing, int nonZero, double[] values, int[] indices) {
        this.length = length;
        this.missing = missing;
        this.nonZero = nonZero;
        this.values = values;
        this.indices = indices;
    }

    /** May keep the array. */
    public static NumericColumn of(double[] values) {
        BitSet missing = new BitSet(0);
        int nonZero = 0;
        for (int i = values.length - 1; i >= 0; i--) {
            if (Double.isNaN(values[i])) {
                missing.set(i);
            } else if (values[i] != 0) {
                nonZero++;
            }
        }
        if (nonZero >= SPARSE * values.length) {
            return new NumericColumn(values.length, missing, nonZero, values, new int[0]);
        }
        SparseVector entries = SparseVector.of(values, 0);
        return new NumericColumn(values.length, missing, nonZero, entries.values, entries.indices);
    }

    /** May keep the entries. They come in any order, and those in one row add up. The absent rows are missing, whatever the entries say. */
    public static NumericColumn of(int length, SparseVector entries, BitSet absent) {
        BitSet missing = (BitSet) absent.clone();
        SparseVector sorted = entries.summed();
        int count = 0;
        for (int k = 0; k < sorted.indices.length; k++) {
            if (Double.isNaN(sorted.values[k])) {
                missing.set(sorted.indices[k]);
            } else if (sorted.values[k] != 0 && !missing.get(sorted.indices[k])) {
                count++;
            }
        }
        NumericColumn sparse = new NumericColumn(length, missing, count, sorted.values, sorted.indices);
        if (count < sorted.indices.length) {
            int[] kept = IntStream.range(0, sorted.indices.length)
                    .filter(k -> sorted.values[k] != 0 && !missing.get(sorted.indices[k]))
                    .toArray();
            sparse = new NumericColumn(
                    length, missing, count, Dense.pick(sorted.values, kept), Dense.pick(sorted.indices, kept));
        }
        return count < SPARSE * length ? sparse : of(sparse.values());
    }

    public static NumericColumn zeros(int length) {
        return new NumericColumn(length, new BitSet(0), 0, new double[0], new int[0]);
    }

    /** The columns of some rows. */
    public static List<NumericColumn> ofRows(double[][] rows) {
        return Stream.of(Dense.transpose(rows)).map(NumericColumn::of).toList();
    }

    public static double[][] toRows(List<NumericColumn> columns) {
        return Dense.transpose(columns.stream().map(NumericColumn::values).toArray(double[][]::new));
    }

    static NumericColumn concat(List<NumericColumn> parts) {
        int length = parts.stream().mapToInt(NumericColumn::length).sum();
        if (parts.stream().allMatch(part -> part.listed() == 0)) {
            return zeros(length);
        }
        double[] all = new double[length];
        int from = 0;
        for (NumericColumn part : parts) {
            System.arraycopy(part.values(), 0, all, from, part.length);
            from += part.length;
        }
        return of(all);
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public NumericColumn numbers() {
        return this;
    }

    @Override
    public BitSet words() {
        return NO_WORDS;
    }

    @Override
    public String text(int row) {
        return Names.ofNumber(get(row));
    }

    /** Not to be changed. */
    public BitSet missing() {
        return missing;
    }

    public boolean isSparse() {
        return values.length == indices.length;
    }

    /** How many values are not 0, the missing ones among them. */
    int listed() {
        return nonZero + missing.cardinality();
    }

    /** Not to be changed. */
    public double[] values() {
        if (!isSparse()) {
            return values;
        }
        double[] all = new double[length];
        forEach((i, value) -> all[i] = value);
        return all;
    }

    public double get(int row) {
        int at = isSparse() ? Arrays.binarySearch(indices, row) : row;
        return at >= 0 ? values[at] : missing.get(row) ? Double.NaN : 0;
    }

    /** Visits the values that are not 0, the missing ones too, in no particular order. */
    public void forEach(Visitor visitor) {
        boolean sparse = isSparse();
        for (int k = 0; k < values.length; k++) {
            if (values[k] != 0) {
                visitor.visit(sparse ? indices[k] : k, values[k]);
            }
        }
        for (int i = sparse ? missing.nextSetBit(0) : -1; i >= 0; i = missing.nextSetBit(i + 1)) {
            visitor.visit(i, Double.NaN);
        }
    }

    /** What {@link #forEach} visits. Its values are a copy, but its indices are not to be changed. */
    public SparseVector entries() {
        if (nonZero == length) {
            return new SparseVector(IntStream.range(0, length).toArray(), values.clone());
        }
        return isSparse() && missing.isEmpty() ? new SparseVector(indices, values.clone()) : entries(i -> i, listed());
    }

    /** The entries within some rows, indexed by their places among those rows. */
    public SparseVector entries(Selection rows) {
        return rows.isAll()
                ? entries()
                : entries(rows.places(), (int) Math.min(listed(), 1.2 * listed() * rows.indices.length / length));
    }

    private SparseVector entries(IntUnaryOperator place, int expected) {
        SparseVector.Builder entries = new SparseVector.Builder(expected);
        forEach((i, value) -> {
            int at = place.applyAsInt(i);
            if (at >= 0) {
                entries.add(at, value);
            }
        });
        return entries.build();
    }

    @Override
    public NumericColumn select(Selection rows) {
        if (rows.isAll()) {
            return this;
        }
        if (isSparse() && SEARCH_COST * (long) rows.indices.length > nonZero) {
            return of(rows.indices.length, entries(rows), rows.absent);
        }
        if (!isSparse() && rows.absent.isEmpty()) {
            return of(Dense.pick(values, rows.indices));
        }
        double[] picked = new double[rows.indices.length];
        for (int k = 0; k < picked.length; k++) {
            picked[k] = rows.indices[k] < 0 ? Double.NaN : get(rows.indices[k]);
        }
        return of(picked);
    }

    /** This column with some values missing, of which none is 0. */
    public NumericColumn without(DoublePredicate isMissing) {
        return of(length, entries().map(value -> isMissing.test(value) ? Double.NaN : value), new BitSet());
    }

    public boolean varies() {
        double low = isSparse() && listed() < length ? 0 : Double.POSITIVE_INFINITY;
        double high = -low;
        for (double value : values) {
            low = value < low ? value : low;
            high = value > high ? value : high;
        }
        return ViewData.varies(low, high);
    }

    double bytes() {
        return 8.0 * values.length + 4.0 * indices.length + missing.size() / 8.0;
    }

    /** Mixes a value with its row or column. Sums of these tell different values apart, in whatever order they are added. */
    static long hash(int place, double value) {
        return mixed(mixed(Double.doubleToLongBits(value)) + place);
    }

    /** The finaliser of SplitMix64. */
    private static long mixed(long bits) {
        long once = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        long twice = (once ^ (once >>> 27)) * 0x94d049bb133111ebL;
        return twice ^ (twice >>> 31);
    }
}
