package org.mimax.fit.input;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.mimax.fit.table.Words;

/** Refuses a table with one value a row, under two keys that each recur but never together. */
final class LongTable {
    /** The keys, the value, and a few columns such as an index, a unit or a group. */
    private static final int WIDEST = 8;

    private static final int LEAST_ROWS = 16;

    /** Enough for the features of two things. */
    private static final int MOST_ROWS = 200_000;

    private static final Pattern VALUES = Pattern.compile("(?i)values?|counts?|expression|abundance|intensity");

    private LongTable() {}

    static void check(InputFile file) {
        List<String> names = file.names();
        if (names.size() > WIDEST
                || file.reading.pattern.isPresent()
                || names.stream().anyMatch(file.reading::uses)) {
            return;
        }
        List<Integer> columns = IntStream.range(0, names.size())
                .filter(j -> !file.reading.ignores(names.get(j)) && !Cells.count(file.sample(j)))
                .boxed()
                .toList();
        for (int first : columns) {
            for (int second : columns) {
                List<Integer> values = columns.stream()
                        .filter(j -> j != first && j != second && hasNumbers(file, j))
                        .toList();
                if (first < second && values.size() == 1 && mayBeKeys(file, first, second)) {
                    check(file, first, second, names.get(values.get(0)));
                }
            }
        }
    }

    private static boolean hasNumbers(InputFile file, int column) {
        return file.sample(column).stream().anyMatch(Numbers::isNumber);
    }

    /** One may be whole numbers. */
    private static boolean mayBeKeys(InputFile file, int first, int second) {
        List<String> one = file.sample(first);
        List<String> other = file.sample(second);
        return !(hasNumbers(file, first) && hasNumbers(file, second))
                && IntStream.of(first, second)
                        .allMatch(j ->
                                file.sample(j).stream().allMatch(cell -> Cells.isWord(cell) || cell.matches("\\d+")))
                && IntStream.range(0, one.size())
                                .mapToObj(i -> List.of(one.get(i), other.get(i)))
                                .distinct()
                                .count()
                        == one.size()
                && Math.min(
                                one.stream().distinct().count(),
                                other.stream().distinct().count())
                        < one.size();
    }

    private static void check(InputFile file, int first, int second, String value) {
        List<List<String>> keys = file.preview(List.of(first, second), MOST_ROWS);
        long ones = keys.stream().map(key -> key.get(0)).distinct().count();
        long others = keys.stream().map(key -> key.get(1)).distinct().count();
        boolean recur = keys.size() >= LEAST_ROWS && 3 * Math.max(ones, others) <= 2L * keys.size();
        // In a sparse grid, pairs may all differ by chance.
        boolean isGrid =
                2L * keys.size() >= ones * others || VALUES.matcher(value).matches();
        if (recur && isGrid && keys.stream().distinct().count() == keys.size()) {
            throw file.complaint("it looks like a long table, with a row for each "
                    + Words.quoted(file.names().get(first)) + " and "
                    + Words.quoted(file.names().get(second))
                    + "; make it wide, with a row for each thing and a column for each feature, as pandas' pivot and R's pivot_wider do"
                    + file.reading.advice(". If each row is a thing, %s lets a fit take it as it is", "use", value));
        }
    }
}
