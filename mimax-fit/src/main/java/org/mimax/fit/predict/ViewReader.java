package org.mimax.fit.predict;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.mimax.fit.features.Classifier;
import org.mimax.fit.features.Counts;
import org.mimax.fit.input.InputFile;
import org.mimax.fit.input.Line;
import org.mimax.fit.input.ViewSource;
import org.mimax.fit.store.StoredModel;
import org.mimax.fit.table.Words;

/** One view's classifier on the rows of a file. */
final class ViewReader extends TableReader {
    private final StoredModel.StoredView view;
    private final int number;
    private final Optional<Counts> counts;
    private final Classifier classifier;
    private final boolean byPosition;
    private final CellReader cells;
    private final BitSet used = new BitSet();

    /** Opens the file of the view with a given number, counting from 1. */
    ViewReader(ViewSource source, StoredModel model, int number) {
        super(() -> open(source, model.views().get(number - 1)), model);
        this.number = number;
        view = model.views().get(number - 1);
        counts = view.counts();
        classifier = view.afterCounts();
        byPosition = !(view.named() && file.hasHeader());
        cells = new CellReader(file, view.columns(), byPosition);
        cells.used().forEach(used::set);
    }

    private static InputFile open(ViewSource source, StoredModel.StoredView view) {
        InputFile opened = source.open(
                view.columns().stream().map(StoredModel.StoredColumn::name).toList());
        opened.expectWords(view.inputs().stream()
                .flatMap(column -> Stream.ofNullable(column.word()))
                .toList());
        return opened;
    }

    void checkColumns() {
        if (byPosition && file.names().size() != view.width()) {
            throw file.complaint("without names, the columns must be the " + view.width() + " of view " + number
                    + ", but there are " + file.names().size());
        }
        if (!cells.lacking().isEmpty()) {
            throw file.complaint("it lacks the columns " + Words.listed(cells.lacking()) + " of view " + number
                    + ", which was fitted on " + view.file()
                    + file.reading.advice("; %s says which view each file is", "views", ""));
        }
    }

    @Override
    boolean uses(int column) {
        return used.get(column) || super.uses(column);
    }

    @Override
    double[] scores(Line line) {
        double[] row = cells.read(line);
        if (!view.shows(row)) {
            return super.scores(line);
        }
        try {
            row = counts.isPresent() ? counts.get().apply(row) : row;
        } catch (IllegalArgumentException e) {
            throw file.complaint(file.place(line.number()) + ": " + e.getMessage());
        }
        cells.watch(row);
        double[] all = Arrays.copyOf(row, row.length + view.removed().size());
        Arrays.fill(all, row.length, all.length, Double.NaN);
        return classifier.scores(all);
    }

    @Override
    List<String> notices() {
        List<String> notices = super.notices();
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
        cells.strangeRanges().ifPresent(notices::add);
        if (!cells.unknownWords.isEmpty()) {
            notices.add("words that the fit never saw count as empty, such as " + Words.listed(cells.unknownWords));
        }
        return notices;
    }
}
