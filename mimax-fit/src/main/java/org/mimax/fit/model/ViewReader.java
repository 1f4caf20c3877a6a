package org.mimax.fit.model;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.fit.files.Cells;
import org.mimax.fit.files.CsvFile;
import org.mimax.fit.files.Line;
import org.mimax.fit.search.Classifier;

/** One view's classifier on the lines of a file, in which it has found its columns. */
final class ViewReader {
    final CsvFile file;
    private final List<StoredModel.StoredColumn> columns;
    private final Classifier classifier;
    private final int[] positions;

    /** For each column of words, by its place in the file, those that the fit saw. */
    private final Map<Integer, Set<String>> knownWords = new HashMap<>();

    private final Set<String> unknownWords = new LinkedHashSet<>();
    private final boolean byPosition;

    ViewReader(CsvFile file, StoredModel.StoredView view, int number) {
        this.file = file;
        columns = view.columns();
        classifier = view.classifier();
        byPosition = !(view.named() && file.hasHeader());
        if (byPosition && file.names().size() != view.width()) {
            throw file.complaint("without names, the columns must be the " + view.width() + " of view " + number
                    + ", but there are " + file.names().size());
        }
        Map<String, Integer> exact = new HashMap<>();
        IntStream.range(0, file.names().size())
                .forEach(j -> exact.put(file.names().get(j), j));
        positions = columns.stream()
                .mapToInt(column -> byPosition
                        ? column.position()
                        : exact.computeIfAbsent(
                                column.name(), name -> file.column(name).orElse(-1)))
                .toArray();
        List<String> lacking = IntStream.range(0, positions.length)
                .filter(j -> positions[j] < 0)
                .mapToObj(j -> columns.get(j).name())
                .distinct()
                .toList();
        if (!lacking.isEmpty()) {
            throw file.complaint("it lacks the columns " + CsvFile.listed(lacking) + " of view " + number
                    + ", which was fitted on " + view.file() + "; --views says which view each file is");
        }
        for (int j = 0; j < positions.length; j++) {
            String word = columns.get(j).word();
            if (word != null) {
                knownWords
                        .computeIfAbsent(positions[j], absent -> new HashSet<>())
                        .add(word);
            }
        }
    }

    /** The class probabilities; nothing for a row whose cells are all empty. */
    Optional<double[]> probabilities(Line line) {
        double[] row = new double[positions.length];
        String word = "";
        boolean any = false;
        for (int j = 0; j < row.length; j++) {
            String wanted = columns.get(j).word();
            if (Cells.isMissing(line.get(positions[j]))) {
                row[j] = Double.NaN;
            } else if (wanted == null) {
                row[j] = file.number(line, positions[j]);
                if (Double.isNaN(row[j])) {
                    throw file.complaint(line, positions[j], Cells.quoted(line.get(positions[j])) + " is not a number");
                }
            } else {
                word = j > 0 && positions[j - 1] == positions[j] ? word : known(line, positions[j]);
                row[j] = word.isEmpty() ? Double.NaN : word.equals(wanted) ? 1 : 0;
            }
            any |= !Double.isNaN(row[j]);
        }
        return any ? Optional.of(classifier.probabilities(row)) : Optional.empty();
    }

    private String known(Line line, int position) {
        String word = file.word(line, position);
        if (knownWords.getOrDefault(position, Set.of()).contains(word)) {
            return word;
        }
        if (unknownWords.size() < 5) {
            unknownWords.add(line.get(position));
        }
        return "";
    }

    Stream<String> notices() {
        return Stream.of(
                        byPosition && !file.hasHeader()
                                ? file.path + ": it has no header, so its columns are taken by position"
                                : "",
                        unknownWords.isEmpty()
                                ? ""
                                : file.path + ": words that the fit never saw count as empty, such as "
                                        + CsvFile.listed(List.copyOf(unknownWords)))
                .filter(notice -> !notice.isEmpty());
    }
}
