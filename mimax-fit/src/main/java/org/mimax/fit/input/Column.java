package org.mimax.fit.input;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mimax.fit.table.ColumnCells;
import org.mimax.fit.table.Feature;
import org.mimax.fit.table.Words;

/** The cells of one column as they are read, and what kind of column they make. */
final class Column {
    /** A column of words has a few distinct ones; or, where the user asks for it, this many. */
    private static final int FEW_WORDS = 50;

    private static final int MOST_WORDS = 1000;

    /** Beside words, more different numbers than this, and than the words, are measurements and no grades. */
    private static final int GRADES = 5;

    /** In fewer rows, whole numbers that all differ or keep rising may be chance. */
    private static final int ROWS_TO_TELL = 8;

    final String name;
    private final InputFile file;
    private final int position;

    /** NaN for a cell that is missing or a word. */
    private double[] values;

    /** Only once a word has come. */
    private @Nullable String[] words = {};

    private int size;
    private int wordCount;
    private int numberCount;
    private long firstWordLine;
    private String firstWord = "";

    Column(InputFile file, int position, int expectedRows) {
        values = new double[Math.max(16, expectedRows)];
        this.file = file;
        name = file.names().get(position);
        this.position = position;
    }

    void add(Line line) {
        boolean missing = file.isMissing(line, position);
        double value = missing ? Double.NaN : file.number(line, position);
        if (size == values.length) {
            values = Arrays.copyOf(values, size + size / 2);
        }
        if (!missing && Double.isNaN(value)) {
            words = words.length > size ? words : Arrays.copyOf(words, values.length);
            words[size] = line.get(position);
            if (wordCount++ == 0) {
                firstWordLine = line.number();
                firstWord = line.get(position);
            }
        }
        numberCount += Double.isNaN(value) ? 0 : 1;
        values[size++] = value;
    }

    /** Why the column is left out unless the user asks for it, if it is. A word among numbers is an error. */
    Optional<String> objection() {
        if (wordCount == 0) {
            return objectionToNumbers();
        }
        List<String> present = IntStream.range(0, size)
                .mapToObj(this::word)
                .filter(word -> !word.isEmpty())
                .toList();
        long distinct = present.stream().distinct().count();
        long numbers = Arrays.stream(values, 0, size)
                .filter(value -> !Double.isNaN(value))
                .distinct()
                .count();
        if (wordCount <= numberCount || numbers > Math.max(GRADES, distinct - numbers)) {
            String other = numbers <= GRADES ? file.reading.advice(", or take it as words with %s", "use", name) : "";
            throw file.noNumber(
                    firstWordLine,
                    position,
                    firstWord,
                    ", though " + numberCount + " cells of the column are; mend it"
                            + file.reading.advice(", or leave the column out with %s", "ignore", name) + other);
        }
        if (2 * present.stream().limit(100).filter(Cells::isDate).count() > Math.min(100, present.size())) {
            return Optional.of("dates");
        }
        if (distinct <= FEW_WORDS && 2 * distinct <= present.size()) {
            return Optional.empty();
        }
        boolean sentences =
                2 * present.stream().filter(word -> word.contains(" ")).count() > present.size();
        return Optional.of(distinct == present.size() && !sentences ? "identifiers" : "free text");
    }

    boolean mixesWordsAndNumbers() {
        return wordCount > 0 && numberCount > 0;
    }

    private Optional<String> objectionToNumbers() {
        if (numberCount < ROWS_TO_TELL
                || !Arrays.stream(values, 0, size)
                        .allMatch(value -> Double.isNaN(value) || value == Math.rint(value))) {
            return Optional.empty();
        }
        double[] whole = Arrays.stream(values, 0, size)
                .filter(value -> !Double.isNaN(value))
                .toArray();
        DoubleSummaryStatistics range = Arrays.stream(whole).summaryStatistics();
        if (range.getMax() - range.getMin() + 1 < whole.length
                || Arrays.stream(whole).distinct().count() < whole.length) {
            return Optional.empty();
        }
        if (range.getMax() - range.getMin() + 1 == whole.length) {
            return Optional.of("a row index");
        }
        boolean rises = IntStream.range(1, whole.length).allMatch(i -> whole[i] > whole[i - 1]);
        return rises || Cells.isIdName(name) ? Optional.of("identifiers") : Optional.empty();
    }

    private String word(int row) {
        String word = row < words.length ? words[row] : null;
        return word != null ? Words.folded(word) : Words.ofNumber(values[row]);
    }

    /** Its features in the given rows: the numbers, or an indicator for each word. It gives up its cells for them. */
    Map<Feature, ColumnCells> take(int[] rows) {
        Map<Feature, ColumnCells> features = new LinkedHashMap<>();
        if (wordCount == 0) {
            features.put(
                    new Feature(name, position - file.firstColumn(), Optional.empty()), ColumnCells.of(numbers(rows)));
        } else {
            List<String> cells =
                    Arrays.stream(rows).mapToObj(i -> i >= 0 ? word(i) : "").toList();
            List<String> distinct = cells.stream()
                    .filter(word -> !word.isEmpty())
                    .distinct()
                    .sorted()
                    .toList();
            if (distinct.size() > MOST_WORDS) {
                throw file.complaint("the column " + Words.quoted(name) + " has " + distinct.size()
                        + " different words, and at most " + MOST_WORDS + " can be used");
            }
            features.putAll(Feature.indicators(name, position - file.firstColumn(), cells, distinct));
        }
        values = new double[0];
        words = new String[0];
        return features;
    }

    private double[] numbers(int[] rows) {
        double[] numbers = new double[rows.length];
        for (int k = 0; k < rows.length; k++) {
            numbers[k] = rows[k] >= 0 ? values[rows[k]] : Double.NaN;
        }
        return numbers;
    }
}
