package org.mimax.fit.table;

import java.util.Arrays;
import java.util.BitSet;

/** A column with words, or with numbers whose spelling matters. All of its texts share one string, as there may be millions. */
final class TextColumn implements Column {
    private final String texts;

    /** Where each row's text ends. A plain number has none. */
    private final int[] ends;

    private final NumericColumn numbers;
    private final BitSet words;

    TextColumn(String texts, int[] ends, NumericColumn numbers, BitSet words) {
        this.texts = texts;
        this.ends = ends;
        this.numbers = numbers;
        this.words = words;
    }

    @Override
    public int length() {
        return ends.length;
    }

    @Override
    public NumericColumn numbers() {
        return numbers;
    }

    @Override
    public BitSet words() {
        return words;
    }

    String written(int row) {
        return texts.substring(row == 0 ? 0 : ends[row - 1], ends[row]);
    }

    @Override
    public String text(int row) {
        String written = written(row);
        return written.isEmpty() ? numbers.text(row) : written;
    }

    @Override
    public Column select(Selection rows) {
        if (rows.isAll()) {
            return this;
        }
        ColumnBuilder picked = new ColumnBuilder(rows.indices.length);
        Arrays.stream(rows.indices).forEach(i -> picked.copy(this, i));
        return picked.build();
    }

    double bytes() {
        return texts.length() + 4.0 * ends.length;
    }
}
