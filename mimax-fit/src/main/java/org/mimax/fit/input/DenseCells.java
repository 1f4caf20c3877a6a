package org.mimax.fit.input;

import java.util.AbstractList;
import java.util.List;
import org.mimax.fit.table.Words;

/** The cells of a row in memory: an id, and then numbers, which in some columns stand for words. */
final class DenseCells extends AbstractList<String> {
    private final String id;
    private final double[] values;

    /** Empty for a column of numbers. */
    private final List<List<String>> words;

    DenseCells(String id, double[] values, List<List<String>> words) {
        this.id = id;
        this.values = values;
        this.words = words;
    }

    boolean isNumber(int place) {
        return place > 0 && words.get(place - 1).isEmpty();
    }

    double number(int place) {
        return values[place - 1];
    }

    /** No cell after the id is empty, so that no row is taken for a blank line. */
    @Override
    public String get(int place) {
        if (place == 0) {
            return id;
        }
        double value = number(place);
        String text = isNumber(place) || Double.isNaN(value)
                ? Words.ofNumber(value)
                : words.get(place - 1).get((int) value);
        return text.isEmpty() ? "NA" : text;
    }

    @Override
    public int size() {
        return values.length + 1;
    }
}
