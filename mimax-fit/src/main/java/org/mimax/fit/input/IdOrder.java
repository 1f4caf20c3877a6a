package org.mimax.fit.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.fit.table.Words;

/** Watches files that pair by position, and refuses them if they have the same ids in different orders. */
public final class IdOrder {
    /** Of the ids that differ, so many with the smallest hashes are kept: a sample that is the same in all files. */
    private static final int SKETCH = 1000;

    private final List<InputFile> files;
    private final List<Integer> columns;
    private final List<Comparison> comparisons = new ArrayList<>();

    /** Takes for each file the columns that are known to be no ids. */
    public IdOrder(List<InputFile> files, IntFunction<IntPredicate> isFeature) {
        this.files = files;
        List<List<Integer>> candidates = IntStream.range(0, files.size())
                .mapToObj(v -> IntStream.range(0, files.get(v).names().size())
                        .filter(j -> !isFeature.apply(v).test(j) && looksLikeIds(files.get(v), j))
                        .boxed()
                        .toList())
                .toList();
        Map<String, Long> uses = IntStream.range(0, files.size())
                .boxed()
                .flatMap(v -> candidates.get(v).stream().map(j -> name(v, j)))
                .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        // Words before numbers, and a mere count of the rows last. Numbers are ids only under a name that files share.
        columns = IntStream.range(0, files.size())
                .mapToObj(v -> {
                    Predicate<Integer> isOwn = j -> uses.getOrDefault(name(v, j), 0L) < 2;
                    Function<Integer, Boolean> isNumber =
                            j -> Numbers.isNumber(files.get(v).sample(j).get(0));
                    return candidates.get(v).stream()
                            .filter(j -> !isOwn.test(j) || !isNumber.apply(j))
                            .min(Comparator.<Integer, Boolean>comparing(
                                            j -> Cells.count(files.get(v).sample(j)))
                                    .thenComparing(isOwn::test)
                                    .thenComparing(isNumber))
                            .orElse(-1);
                })
                .toList();
        int[] watched = IntStream.range(0, files.size())
                .filter(v -> columns.get(v) >= 0)
                .toArray();
        Arrays.stream(watched).skip(1).forEach(v -> comparisons.add(new Comparison(watched[0], v)));
    }

    private String name(int file, int column) {
        return Words.folded(files.get(file).names().get(column));
    }

    private static boolean looksLikeIds(InputFile file, int column) {
        String name = file.names().get(column);
        List<String> cells = file.sample(column);
        boolean mayBeNumbers = column == 0 || Cells.isIdName(name);
        return cells.size() > 1
                && cells.stream()
                        .allMatch(cell -> Cells.isWord(cell)
                                || ((mayBeNumbers || Cells.isWord(cells.get(0))) && cell.matches("\\d+")))
                && cells.stream().distinct().count() == cells.size()
                && !file.reading.ignores(name)
                && !file.reading.uses(name);
    }

    /** The column of a file that seems to have ids; −1 if none does. */
    public int column(int file) {
        return columns.get(file);
    }

    /** Takes one thing's cell in that column of each file, or an empty one. */
    void add(List<String> ids) {
        comparisons.forEach(pair -> pair.add(ids.get(pair.first), ids.get(pair.second)));
    }

    /** Once all rows are through: refuses, or gives notices of ids that only partly agree. */
    List<String> verdict() {
        return comparisons.stream().flatMap(pair -> pair.verdict().stream()).toList();
    }

    private final class Comparison {
        private final int first;
        private final int second;
        private final List<NavigableSet<Long>> sketches = List.of(new TreeSet<>(), new TreeSet<>());
        private long equal;
        private long unequal;
        private String example = "";

        Comparison(int first, int second) {
            this.first = first;
            this.second = second;
        }

        void add(String one, String other) {
            if (one.isEmpty() || other.isEmpty()) {
                return;
            }
            if (one.equalsIgnoreCase(other)) {
                equal++;
                return;
            }
            example = unequal++ == 0 ? Words.quoted(one) + " would pair with " + Words.quoted(other) : example;
            for (int k = 0; k < 2; k++) {
                sketches.get(k)
                        .add(new SplittableRandom((k == 0 ? one : other)
                                        .toLowerCase(Locale.ROOT)
                                        .hashCode())
                                .nextLong());
                if (sketches.get(k).size() > SKETCH) {
                    sketches.get(k).pollLast();
                }
            }
        }

        Optional<String> verdict() {
            List<String> names = Stream.of(first, second)
                    .map(v -> files.get(v).names().get(column(v)))
                    .toList();
            String both = files.get(first).path + " and " + files.get(second).path;
            Reading reading = files.get(first).reading;
            String remedy = name(first, column(first)).equals(name(second, column(second)))
                    ? reading.advice("; join them with %s", "id", names.get(0))
                    : "; give both columns one name" + reading.advice(", and join them with %s", "id", "NAME");
            // R counts rows from 1, and pandas from 0.
            if (unequal == 0
                    || (equal == 0
                            && Stream.of(first, second)
                                    .allMatch(v -> Cells.count(files.get(v).sample(column(v)))))) {
                return Optional.empty();
            }
            if (2 * sketches.get(0).stream().filter(sketches.get(1)::contains).count()
                    >= sketches.get(0).size()) {
                throw new IllegalArgumentException(
                        both + " have the same ids in " + Words.listed(new LinkedHashSet<>(names))
                                + ", but in different orders, so that " + example + remedy
                                + reading.advice(", or pair them by position with %s", "ignore", names.get(0)));
            }
            return Optional.of(both + " pair by position, but their ids differ in " + unequal + " rows: " + example
                            + remedy)
                    .filter(notice -> equal > 0);
        }
    }
}
