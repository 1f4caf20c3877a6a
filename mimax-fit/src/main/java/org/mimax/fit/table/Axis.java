package org.mimax.fit.table;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Where a user finds each row, or each column, of a table in its source: "line 5", or "column 2". */
public final class Axis {
    public final String word;
    private final int[] numbers;

    public Axis(String word, int[] numbers) {
        this.word = word;
        this.numbers = numbers;
    }

    public static Axis counting(String word, int first, int count) {
        return new Axis(word, IntStream.range(first, first + count).toArray());
    }

    public int length() {
        return numbers.length;
    }

    public String place(int index) {
        return word + " " + numbers[index];
    }

    public Axis select(int[] indices) {
        return new Axis(
                word, Arrays.stream(indices).map(i -> i < 0 ? 0 : numbers[i]).toArray());
    }

    static Axis concat(List<Axis> parts) {
        return new Axis(
                parts.get(0).word,
                parts.stream().flatMapToInt(part -> Arrays.stream(part.numbers)).toArray());
    }
}
