package org.mimax.fit.predict;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.fit.features.Classifier;
import org.mimax.fit.input.BlankRows;
import org.mimax.fit.input.InputFile;
import org.mimax.fit.input.Line;
import org.mimax.fit.input.Pairing;
import org.mimax.fit.input.ViewSource;
import org.mimax.fit.store.StoredModel;
import org.mimax.fit.table.Words;

/** One view's classifier on the rows of a file. A row whose cells are all empty has NaN for its probabilities. */
final class ViewReader {
    private static final int UNKNOWN_NAMED = 5;
    private static final int STRANGE_NAMED = 3;

    final InputFile file;
    private final ViewSource source;
    private final StoredModel.StoredView view;
    private final int number;
    private final Classifier classifier;
    private final int[] positions;
    private final BitSet used = new BitSet();
    private final List<RangeWatch> watches;
    private final boolean byPosition;

    /** For each column of words, by its place in the file, those that the fit saw. */
    private final Map<Integer, Set<String>> knownWords = new HashMap<>();

    private final Set<String> unknownWords = new LinkedHashSet<>();

    /** Opens the file of the view with a given number, counting from 1. */
    ViewReader(ViewSource source, StoredModel model, int number) {
        this.source = source;
        this.number = number;
        view = model.views().get(number - 1);
        classifier = view.classifier();
        positions = new int[view.columns().size()];
        watches = view.columns().stream().map(RangeWatch::new).toList();
        file = open();
        byPosition = !(view.named() && file.hasHeader());
    }

    private InputFile open() {
        InputFile opened = source.open(
                view.columns().stream().map(StoredModel.StoredColumn::name).toList());
        opened.expectWords(view.columns().stream()
                .flatMap(column -> Stream.ofNullable(column.word()))
                .toList());
        return opened;
    }

    void findColumns() {
        if (byPosition && file.names().size() != view.width()) {
            throw file.complaint("without names, the columns must be the " + view.width() + " of view " + number
                    + ", but there are " + file.names().size());
        }
        Set<String> lacking = new LinkedHashSet<>();
        for (int j = 0; j < positions.length; j++) {
            StoredModel.StoredColumn column = view.columns().get(j);
            positions[j] =
                    byPosition ? column.position() : file.column(column.name()).orElse(-1);
            if (positions[j] < 0) {
                lacking.add(column.name());
            } else if (column.word() != null) {
                knownWords
                        .computeIfAbsent(positions[j], absent -> new HashSet<>())
                        .add(column.word());
            }
        }
        if (!lacking.isEmpty()) {
            throw file.complaint(
                    "it lacks the columns " + Words.listed(lacking) + " of view " + number + ", which was fitted on "
                            + view.file() + file.reading.advice("; %s says which view each file is", "views", ""));
        }
        Arrays.stream(positions).forEach(used::set);
    }

    boolean uses(int column) {
        return used.get(column);
    }

    /** For a pairing by position, with the column that seems to have ids, or −1. */
    Pairing.Rows<double[]> rows(int id) {
        return () -> file.next()
                .map(line -> new Pairing.Row<>(
                        id < 0 ? "" : line.get(id),
                        line.isBlank() ? Optional.empty() : Optional.of(probabilities(line))));
    }

    double[] probabilities(Line line) {
        double[] row = new double[positions.length];
        String word = "";
        boolean any = false;
        for (int j = 0; j < row.length; j++) {
            String wanted = view.columns().get(j).word();
            if (file.isMissing(line.get(positions[j]))) {
                row[j] = Double.NaN;
            } else if (wanted == null) {
                row[j] = file.number(line, positions[j]);
                if (Double.isNaN(row[j])) {
                    throw file.noNumber(line.number(), positions[j], line.get(positions[j]), "");
                }
                watches.get(j).add(row[j]);
            } else {
                word = j > 0 && positions[j - 1] == positions[j] ? word : known(line, positions[j]);
                row[j] = word.isEmpty() ? Double.NaN : word.equals(wanted) ? 1 : 0;
            }
            any |= !Double.isNaN(row[j]);
        }
        return any ? classifier.probabilities(row) : Dense.scaled(classifier.biases, Double.NaN);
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

    /** Reads the file once more. */
    BlankRows blankRows() {
        if (!Files.isRegularFile(file.path)) {
            throw new IllegalArgumentException(
                    "rows pair by position, but one file has an empty row, or its end, where another has not; write NA in an empty row"
                            + file.reading.advice(", or join with %s", "id", "COLUMN"));
        }
        try (InputFile again = open()) {
            BlankRows blanks = new BlankRows(again);
            again.rows().forEachOrdered(blanks::add);
            return blanks;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<String> notices() {
        List<String> notices = file.notices();
        if (!file.hasHeader()) {
            notices.add("it has no header, so its columns are taken by position");
        } else if (byPosition) {
            notices.add("its names are ignored, and its columns taken by position, since view " + number
                    + " was fitted without a header");
        }
        List<String> kept = used.stream()
                .mapToObj(file.names()::get)
                .filter(file.reading::ignores)
                .toList();
        if (!kept.isEmpty()) {
            notices.add("did not ignore " + Words.listed(kept) + ", which the model uses; fit it again without");
        }
        List<String> strange =
                watches.stream().flatMap(watch -> watch.finding().stream()).toList();
        if (!strange.isEmpty()) {
            notices.add(String.join("; ", strange.subList(0, Math.min(STRANGE_NAMED, strange.size())))
                    + (strange.size() > STRANGE_NAMED
                            ? "; so too in " + (strange.size() - STRANGE_NAMED) + " more columns"
                            : "")
                    + ". If the units or the columns are not those of the fit, the classes are wrong");
        }
        if (!unknownWords.isEmpty()) {
            notices.add("words that the fit never saw count as empty, such as " + Words.listed(unknownWords));
        }
        return notices.stream().map(notice -> file.name() + ": " + notice).toList();
    }
}
