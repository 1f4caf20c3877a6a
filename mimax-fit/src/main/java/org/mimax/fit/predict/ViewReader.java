package org.mimax.fit.predict;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.SparseVector;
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

    /** A curved boundary cannot add the covariates later, and another file may have them. So the cells are carried, not the scores. */
    private final boolean waits;

    private final CellReader cells;

    /** Counts are mostly 0. The model decides on this and not the file, so that every form of a table gives the same digits. */
    private final Optional<SparseScorer> sparse;

    private final BitSet used = new BitSet();

    /** Opens the file of the view with a given number, counting from 1. */
    ViewReader(ViewSource source, StoredModel model, int number) {
        super(() -> open(source, model.views().get(number - 1)), model);
        this.number = number;
        view = model.views().get(number - 1);
        counts = view.counts();
        waits = view.curve() != null && !view.removed().isEmpty();
        classifier = view.afterCounts();
        byPosition = !(view.named() && file.hasHeader());
        cells = new CellReader(file, view.columns(), byPosition);
        cells.used().forEach(used::set);
        boolean onlyCounts = counts.isPresent() && view.columns().stream().allMatch(column -> column.word() == null);
        sparse = onlyCounts && view.curve() == null && view.filling() == null
                ? Optional.of(new SparseScorer(
                        classifier, withoutCovariates(new double[view.columns().size()])))
                : Optional.empty();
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
        if (byPosition && file.ownNames().size() != view.width()) {
            throw file.complaint("without names, the columns must be the " + view.width() + " of view " + number
                    + ", but there are " + file.ownNames().size());
        }
        if (!cells.lacking().isEmpty()) {
            throw file.complaint("it lacks the columns " + Words.listed(cells.lacking()) + " of view " + number
                    + (view.file().equals(file.name()) ? "" : ", which was fitted on " + view.file())
                    + file.reading.advice("; %s says which view each file is", "views", ""));
        }
    }

    @Override
    boolean uses(int column) {
        return used.get(column) || super.uses(column);
    }

    @Override
    int width() {
        return waits ? view.columns().size() : view.biases().size();
    }

    @Override
    double[] carried(Line line) {
        return sparse.isPresent() ? ofSparse(line, cells.readSparse(line)) : ofDense(line, cells.read(line));
    }

    private double[] ofDense(Line line, double[] read) {
        if (!view.shows(read)) {
            return absent();
        }
        double[] row = counted(line, read, Counts::apply);
        cells.watch(row);
        return waits ? row : withoutCovariates(row);
    }

    private double[] ofSparse(Line line, SparseVector read) {
        if (SparseVector.count(read.values, 0) == 0) {
            return absent();
        }
        SparseVector row = counted(line, read, Counts::apply);
        cells.watch(row);
        return sparse.orElseThrow().scores(row);
    }

    private double[] absent() {
        return Dense.scaled(new double[width()], Double.NaN);
    }

    private <T> T counted(Line line, T row, BiFunction<Counts, T, T> step) {
        try {
            return counts.map(own -> step.apply(own, row)).orElse(row);
        } catch (IllegalArgumentException e) {
            throw file.complaint(file.place(line.number()) + ": " + e.getMessage());
        }
    }

    private double[] withoutCovariates(double[] row) {
        return classifier.scores(
                Dense.joined(row, Dense.scaled(new double[view.removed().size()], Double.NaN)));
    }

    @Override
    Optional<double[]> scores(double[] read, double[] covariates) {
        double[] carried = Arrays.copyOfRange(read, covariates.length, read.length);
        if (Arrays.stream(carried).allMatch(Double::isNaN)) {
            return Optional.empty();
        }
        if (waits) {
            return Optional.of(classifier.scores(Dense.joined(carried, covariates)));
        }
        view.adjust(carried, covariates);
        return Optional.of(carried);
    }

    @Override
    List<String> notices() {
        List<String> notices = super.notices();
        if (file.lacksHeader() || (!file.hasHeader() && view.named())) {
            notices.add("it has no header, so its columns are taken by position");
        } else if (byPosition && file.hasHeader()) {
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
