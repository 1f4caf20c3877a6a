package org.mimax.fit.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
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

    /** Whole numbers of which over this share are repeats are measurements, though the first rows' all differed. */
    private static final double REPEATS = 0.05;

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
        boolean anyName = files.stream().anyMatch(InputFile::leadsWithIds);
        // Words before numbers, and a mere count of the rows last. Numbers are ids only under a name that files share,
        // or where some ids answer to any name.
        columns = IntStream.range(0, files.size())
                .mapToObj(v -> {
                    Predicate<Integer> isOwn = j -> uses.getOrDefault(name(v, j), 0L) < 2;
                    Function<Integer, Boolean> isNumber =
                            j -> Numbers.isNumber(files.get(v).sample(j).get(0));
                    return candidates.get(v).stream()
                            .filter(j -> !isOwn.test(j) || !isNumber.apply(j) || anyName)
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
                && !file.reading.ignoresByName(name)
                && !file.reading.uses(name);
    }

    /** The column of a file that seems to have ids; −1 if none does. */
    public int column(int file) {
        return columns.get(file);
    }

    /** Takes one thing's cell in that column of each file, or an empty one. */
    void add(List<String> ids) {
        comparisons.forEach(pair -> pair.add(ids));
    }

    /** Once all rows are through: refuses, or gives notices of ids that only partly agree. */
    List<String> verdict() {
        return comparisons.stream().flatMap(pair -> pair.verdict().stream()).toList();
    }

    private final class Comparison {
        private final List<Side> sides;
        private long equal;
        private long unequal;
        private String example = "";

        Comparison(int first, int second) {
            sides = List.of(new Side(first), new Side(second));
        }

        void add(List<String> ids) {
            String one = ids.get(sides.get(0).file);
            String other = ids.get(sides.get(1).file);
            if (one.isEmpty() || other.isEmpty()) {
                return;
            }
            boolean same = one.equalsIgnoreCase(other);
            sides.forEach(side -> side.add(ids.get(side.file), equal + unequal, same));
            if (same) {
                equal++;
            } else if (unequal++ == 0) {
                example = Words.quoted(one) + " would pair with " + Words.quoted(other);
            }
        }

        Optional<String> verdict() {
            Side first = sides.get(0);
            Side second = sides.get(1);
            // R counts rows from 1, and pandas from 0.
            if (unequal == 0 || (first.counts && second.counts) || first.isMeasured() || second.isMeasured()) {
                return Optional.empty();
            }
            String both = files.get(first.file).input + " and " + files.get(second.file).input;
            Reading reading = files.get(first.file).reading;
            String remedy = Words.folded(first.name).equals(Words.folded(second.name))
                            || first.hasAnyName()
                            || second.hasAnyName()
                    ? reading.advice("; join them with %s", "id", first.hasAnyName() ? second.name : first.name)
                    : "; give both columns one name" + reading.advice(", and join them with %s", "id", "NAME");
            long common = first.sketch.keySet().stream()
                    .filter(second.sketch::containsKey)
                    .count();
            boolean mostlySame = 2 * common >= first.sketch.size();
            // Beside an index with gaps, as a filter leaves it, a nameless count is one that was made afresh.
            if (mostlySame && common < first.sketch.size() && (first.isBareCount() || second.isBareCount())) {
                return Optional.of(both + " pair by position, since one only counts its rows, though " + example);
            }
            if (mostlySame) {
                throw new IllegalArgumentException(both + " have the same ids in "
                        + Words.listed(
                                Stream.of(first.name, second.name).distinct().toList())
                        + ", but in different orders, so that " + example + remedy
                        + reading.advice(", or pair them by position with %s", "ignore", first.name));
            }
            return Optional.of(both + " pair by position, but their ids differ in " + unequal + " rows: " + example
                            + remedy)
                    .filter(notice -> equal > 0);
        }
    }

    /** One file's ids in a comparison. */
    private final class Side {
        final int file;
        final String name;

        /** How often each hash has come. */
        final NavigableMap<Long, Integer> sketch = new TreeMap<>();

        /** Whether all ids so far count up from 0 or 1. */
        boolean counts = true;

        private final String start;

        Side(int file) {
            this.file = file;
            name = files.get(file).names().get(column(file));
            start = files.get(file).sample(column(file)).get(0);
        }

        void add(String id, long row, boolean agrees) {
            counts = counts && id.equals(String.valueOf(start.equals("0") ? row : row + 1));
            if (!agrees) {
                sketch.merge(new SplittableRandom(id.toLowerCase(Locale.ROOT).hashCode()).nextLong(), 1, Integer::sum);
                if (sketch.size() > SKETCH) {
                    sketch.pollLastEntry();
                }
            }
        }

        boolean hasAnyName() {
            return files.get(file).leadsWithIds() && column(file) == 0;
        }

        boolean isBareCount() {
            return counts && name.equals("column 1");
        }

        boolean isMeasured() {
            long cells = sketch.values().stream().mapToLong(count -> count).sum();
            return Numbers.isNumber(start) && !Cells.isIdName(name) && cells - sketch.size() > REPEATS * cells;
        }
    }
}
