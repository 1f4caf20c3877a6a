package org.mimax.fit.predict;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.SparseVector;
import org.mimax.fit.input.InputFile;
import org.mimax.fit.input.Line;
import org.mimax.fit.input.SparseCells;
import org.mimax.fit.store.StoredModel;

/** Reads a model's columns off the lines of a file, and notices cells that are unlike the fit's. */
final class CellReader {
    private static final int UNKNOWN_NAMED = 5;
    private static final int STRANGE_NAMED = 3;

    /** A few words that the fit never saw, and which count as empty. */
    final Set<String> unknownWords = new LinkedHashSet<>();

    private final InputFile file;
    private final List<StoredModel.StoredColumn> columns;

    /** −1 for a column that the file lacks, which is then empty. */
    private final int[] positions;

    private final List<RangeWatch> watches;

    /** For each column of words, by its place in the file, those that the fit saw. */
    private final Map<Integer, Set<String>> knownWords = new HashMap<>();

    /** Whether it reads neither words nor the first column, which in a sparse file has the ids. */
    private final boolean onlyNumbers;

    /** For each column of the file, the one that reads it, or −1. */
    private final int[] readers;

    /** Whether a cell that a sparse row does not list is a 0 in every column. */
    private final boolean keepsZeros;

    /** Holds a sparse row's cells while their places are sorted. */
    private final double[] latest;

    private long watchedRows;

    CellReader(InputFile file, List<StoredModel.StoredColumn> columns, boolean byPosition) {
        this.file = file;
        this.columns = columns;
        positions = columns.stream()
                .mapToInt(column -> byPosition
                        ? column.position() + file.firstColumn()
                        : file.column(column.name()).orElse(-1))
                .toArray();
        watches = columns.stream().map(RangeWatch::new).toList();
        for (int j = 0; j < positions.length; j++) {
            String word = columns.get(j).word();
            if (word != null) {
                knownWords
                        .computeIfAbsent(positions[j], absent -> new HashSet<>())
                        .add(word);
            }
        }
        onlyNumbers = positions.length > 0 && knownWords.isEmpty() && used().noneMatch(position -> position == 0);
        readers = new int[file.names().size()];
        Arrays.fill(readers, -1);
        IntStream.range(0, positions.length)
                .filter(j -> positions[j] >= 0 && positions[j] < readers.length)
                .forEach(j -> readers[positions[j]] = j);
        keepsZeros = onlyNumbers && used().count() == positions.length && file.orMissing(0) == 0;
        latest = new double[positions.length];
    }

    Set<String> lacking() {
        return IntStream.range(0, positions.length)
                .filter(j -> positions[j] < 0)
                .mapToObj(j -> columns.get(j).name())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Stops reading the columns that another file has. */
    void leaveTo(CellReader other) {
        Arrays.setAll(positions, j -> other.positions[j] < 0 ? positions[j] : -1);
    }

    IntStream used() {
        return Arrays.stream(positions).filter(position -> position >= 0).distinct();
    }

    double[] read(Line line) {
        double[] row = new double[positions.length];
        if (line.cells() instanceof SparseCells cells && onlyNumbers) {
            double[] all = cells.numbers();
            Arrays.setAll(row, j -> positions[j] < 0 ? Double.NaN : file.orMissing(all[positions[j]]));
            return row;
        }
        String word = "";
        for (int j = 0; j < row.length; j++) {
            String wanted = columns.get(j).word();
            if (positions[j] < 0 || file.isMissing(line, positions[j])) {
                row[j] = Double.NaN;
            } else if (wanted == null) {
                row[j] = file.number(line, positions[j]);
                if (Double.isNaN(row[j])) {
                    throw file.noNumber(line.number(), positions[j], line.get(positions[j]), "");
                }
            } else {
                word = j > 0 && positions[j - 1] == positions[j] ? word : known(line, positions[j]);
                row[j] = word.isEmpty() ? Double.NaN : word.equals(wanted) ? 1 : 0;
            }
        }
        return row;
    }

    /** What {@link #read} gives, in the same order, but for most zeros. */
    SparseVector readSparse(Line line) {
        if (!(keepsZeros && line.cells() instanceof SparseCells cells)) {
            return SparseVector.withoutZeros(read(line));
        }
        int[] places = new int[cells.places.length];
        int size = 0;
        for (int k = 0; k < places.length; k++) {
            int reader = readers[cells.places[k]];
            if (reader >= 0) {
                places[size++] = reader;
                latest[reader] = file.orMissing(cells.values[k]);
            }
        }
        int[] sorted = Arrays.copyOf(places, size);
        Arrays.sort(sorted);
        return new SparseVector(sorted, Dense.pick(latest, sorted));
    }

    /** Takes a row in the units of the model's ranges. */
    void watch(double[] row) {
        watchedRows++;
        for (int j = 0; j < positions.length; j++) {
            watches.get(j).add(row[j]);
        }
    }

    void watch(SparseVector row) {
        watchedRows++;
        for (int k = 0; k < row.places.length; k++) {
            watches.get(row.places[k]).add(row.values[k]);
        }
    }

    private String known(Line line, int position) {
        String word = file.word(line, position);
        if (knownWords.getOrDefault(position, Set.of()).contains(word)) {
            return word;
        }
        if (unknownWords.size() < UNKNOWN_NAMED) {
            unknownWords.add(line.get(position));
        }
        return "";
    }

    Optional<String> strangeRanges() {
        watches.forEach(watch -> watch.fillWithZeros(watchedRows));
        List<String> strange =
                watches.stream().flatMap(watch -> watch.finding().stream()).toList();
        return Optional.of(String.join("; ", strange.subList(0, Math.min(STRANGE_NAMED, strange.size())))
                        + (strange.size() > STRANGE_NAMED
                                ? "; so too in " + (strange.size() - STRANGE_NAMED) + " more columns"
                                : "")
                        + ". If the units or the columns are not those of the fit, the classes are wrong")
                .filter(text -> !strange.isEmpty());
    }
}
