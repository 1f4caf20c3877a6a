package org.mimax.fit.table;

import java.util.Arrays;
import java.util.BitSet;

/** Collects the values of a column, which is numeric unless one of them needs its text. */
public final class ColumnBuilder {
    private final StringBuilder texts = new StringBuilder(0);
    private final BitSet words = new BitSet(0);
    private double[] numbers;

    /** Empty until the first text comes. */
    private int[] ends = {};

    private int size;
    private boolean needsText;

    public ColumnBuilder(int capacity) {
        numbers = new double[Math.max(1, capacity)];
    }

    public void add(double number) {
        if (size == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * size);
        }
        if (!texts.isEmpty()) {
            ends = ends.length < numbers.length ? Arrays.copyOf(ends, numbers.length) : ends;
            ends[size] = texts.length();
        }
        numbers[size++] = number;
    }

    /** A marker such as NA keeps its text only in a column that has other texts, where it may be an id. */
    void add(String text, double number, boolean isWord, boolean isVerbatim) {
        needsText |= isWord || (isVerbatim && !text.isEmpty());
        words.set(size, isWord);
        texts.append(text);
        add(number);
    }

    /** Adds a value of another column; the row −1 stands for a missing one. */
    public void copy(Column column, int row) {
        if (row >= 0 && column instanceof TextColumn text) {
            add(text.written(row), text.numbers().get(row), text.words().get(row), !text.isMissing(row));
        } else {
            add(row < 0 ? Double.NaN : column.numbers().get(row));
        }
    }

    public Column build() {
        NumericColumn column = NumericColumn.of(size == numbers.length ? numbers : Arrays.copyOf(numbers, size));
        return needsText ? new TextColumn(texts.toString(), Arrays.copyOf(ends, size), column, words) : column;
    }
}
