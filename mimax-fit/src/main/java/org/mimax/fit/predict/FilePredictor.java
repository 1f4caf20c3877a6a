package org.mimax.fit.predict;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.mimax.api.internal.Text;
import org.mimax.fit.features.Classifier;
import org.mimax.fit.features.Ensemble;
import org.mimax.fit.input.IdOrder;
import org.mimax.fit.input.Input;
import org.mimax.fit.input.InputFile;
import org.mimax.fit.input.Pairing;
import org.mimax.fit.input.Reading;
import org.mimax.fit.input.ViewSource;
import org.mimax.fit.store.StoredModel;
import org.mimax.fit.table.Words;
import org.mimax.fit.validation.Holdout;

/** Finds a model's classes for the rows of files. It holds no more than a row at a time. */
public final class FilePredictor {
    /** Hears of each thing, with each view's scores if it has the row. The id is empty if the rows pair by position. */
    public interface Rows {
        void add(String id, double[] probabilities, List<Optional<double[]>> scores) throws IOException;
    }

    /** Hears when the files have been checked, and the first row is about to come. */
    public interface Sink {
        Rows start(boolean withIds) throws IOException;
    }

    private static final int UNMATCHED_NAMED = 5;

    private final StoredModel model;
    private final Ensemble ensemble;
    private final List<Integer> numbers;
    private final Sink sink;
    private final List<String> unmatchedIds = new ArrayList<>();
    private long written;
    private long unmatched;
    private long withoutCovariate;

    /** Takes the number of the view that each file is, counting from 1. */
    public FilePredictor(StoredModel model, List<Integer> numbers, Sink sink) {
        this.model = model;
        this.numbers = numbers;
        this.sink = sink;
        ensemble = model.ensemble();
    }

    /** Joins on the given id, or else on that of the fit if a file has it. Returns what the user should know. */
    public List<String> run(List<Input> inputs, Reading given, Optional<String> fittedId) throws IOException {
        Stream<String> remembered =
                model.origin().options().getOrDefault("missing", "").lines();

        Reading reading = given.with(copy -> {
            copy.missing = Stream.concat(given.missing.stream(), remembered).toList();
            copy.roles = Stream.concat(
                            covariates().stream().map(StoredModel.StoredColumn::name),
                            fittedId.filter(name -> given.id.isEmpty()).stream())
                    .distinct()
                    .toList();
        });
        List<TableReader> readers = new ArrayList<>();
        try {
            for (ViewSource source : ViewSource.of(inputs, reading)) {
                ViewReader view = new ViewReader(source, model, numbers.get(readers.size()));
                readers.add(view);
                view.checkColumns();
            }
            Optional<String> id = reading.id.or(() -> fittedId.filter(name ->
                    readers.stream().anyMatch(view -> view.file.column(name).isPresent() || view.file.leadsWithIds())));
            if (!covariates().isEmpty()) {
                Reading named = reading.with(copy -> copy.header = Optional.of(true));
                reading.metadata.ifPresent(input -> {
                    TableReader metadata = new TableReader(
                            () -> InputFile.open(input, named, id.stream().toList()), model);
                    readers.forEach(view -> view.covariates.leaveTo(metadata.covariates));
                    readers.add(metadata);
                });
                checkCovariates(readers, reading);
            }

            List<String> ofPairing = id.isPresent() ? joined(readers, id.get()) : byPosition(readers);
            return Stream.concat(ofPairing.stream(), notices(readers).stream())
                    .map(Text::printable)
                    .toList();
        } finally {
            IOUtils.close(readers.stream().map(reader -> reader.file).toArray(Closeable[]::new));
        }
    }

    private List<StoredModel.StoredColumn> covariates() {
        return model.views().get(0).removed();
    }

    private static void checkCovariates(List<TableReader> readers, Reading reading) {
        Set<String> lacking = readers.get(0).covariates.lacking();
        readers.forEach(reader -> lacking.retainAll(reader.covariates.lacking()));
        if (!lacking.isEmpty()) {
            throw new IllegalArgumentException("the model removes " + Words.listed(lacking) + ", which no file has"
                    + reading.advice("; give a table with it as %s", "metadata", "FILE"));
        }
    }

    private List<String> joined(List<TableReader> readers, String id) throws IOException {
        List<Spill> spills = new ArrayList<>();
        try {
            for (TableReader reader : readers) {
                spills.add(new Spill(covariates().size() + reader.width()));
                spills.get(spills.size() - 1).fill(reader, reader.file.idColumn(id));
            }
            Rows table = sink.start(true);
            Pairing.byId(spills, (own, rows) -> {
                List<Optional<double[]>> views = rows.subList(0, numbers.size());
                if (views.stream().anyMatch(Optional::isPresent)) {
                    row(table, readers, own, rows);
                    if (views.contains(Optional.empty()) && unmatched++ < UNMATCHED_NAMED) {
                        unmatchedIds.add(own);
                    }
                }
            });
            return List.of();
        } finally {
            IOUtils.close(spills.toArray(Closeable[]::new));
        }
    }

    private List<String> byPosition(List<TableReader> readers) throws IOException {
        Rows table = sink.start(false);
        IdOrder order = new IdOrder(readers.stream().map(reader -> reader.file).toList(), k -> readers.get(k)::uses);
        return Pairing.byPosition(
                IntStream.range(0, readers.size())
                        .mapToObj(k -> readers.get(k).rows(order.column(k)))
                        .toList(),
                order,
                () -> readers.stream().map(TableReader::blankRows).toList(),
                (none, rows) -> row(table, readers, "", rows));
    }

    /** A view that is absent or has no opinion drops out. */
    private void row(Rows table, List<TableReader> readers, String id, List<Optional<double[]>> rows)
            throws IOException {
        written++;
        double[] cells = new double[covariates().size()];
        Arrays.setAll(cells, k -> covariate(k, id, rows));
        withoutCovariate += Arrays.stream(cells).anyMatch(Double::isNaN) ? 1 : 0;
        List<Optional<double[]>> scores = new ArrayList<>();
        for (int k = 0; k < numbers.size(); k++) {
            TableReader reader = readers.get(k);
            scores.add(rows.get(k).flatMap(row -> reader.scores(row, cells)));
        }
        table.add(
                id,
                ensemble.together(scores.stream()
                        .flatMap(Optional::stream)
                        .map(Classifier::softmax)
                        .toList()),
                scores);
    }

    /** NaN if no file gives it. */
    private double covariate(int k, String id, List<Optional<double[]>> rows) {
        double found = Double.NaN;
        for (Optional<double[]> row : rows) {
            double given = row.isPresent() ? row.get()[k] : Double.NaN;
            if (Math.abs(given - found) > 0) {
                throw new IllegalArgumentException("the files disagree on the "
                        + Words.quoted(covariates().get(k).name()) + " of "
                        + (id.isEmpty() ? "row " + written : Words.quoted(id)));
            }
            found = Double.isNaN(given) ? found : given;
        }
        return found;
    }

    private List<String> notices(List<TableReader> readers) {
        List<String> notices = new ArrayList<>();
        if (model.report().pValue() > Holdout.Verdict.DOUBTFUL) {
            notices.add("the model's fit found nothing shared (p = "
                    + Text.brief(model.report().pValue()) + "), so these classes may be no more than chance");
        }
        if (unmatched > 0) {
            notices.add(unmatched
                    + " unmatched ids are not in every file, and are predicted from the views that have them, such as "
                    + Words.listed(unmatchedIds));
        }
        if (withoutCovariate > 0) {
            notices.add(withoutCovariate + " rows have a covariate that is empty or new, and count as average in it");
        }
        readers.forEach(reader -> reader.notices().forEach(notice -> notices.add(reader.file.name() + ": " + notice)));
        return notices;
    }
}
