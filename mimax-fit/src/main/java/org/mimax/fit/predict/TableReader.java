package org.mimax.fit.predict;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.mimax.api.internal.Dense;
import org.mimax.fit.input.BlankRows;
import org.mimax.fit.input.InputFile;
import org.mimax.fit.input.Line;
import org.mimax.fit.input.Pairing;
import org.mimax.fit.store.StoredModel;
import org.mimax.fit.table.Words;

/**
 * What one file says of each row: the covariates, which are NaN if it lacks them, and then what it {@linkplain #carried
 * carries} of a view. By itself this reads the metadata.
 */
class TableReader {
    final InputFile file;
    final CellReader covariates;
    private final Supplier<InputFile> opener;

    TableReader(Supplier<InputFile> opener, StoredModel model) {
        this.opener = opener;
        file = opener.get();
        covariates = new CellReader(file, model.views().get(0).removed(), false);
    }

    /** How many numbers it carries of a view. */
    int width() {
        return 0;
    }

    double[] carried(Line line) {
        return new double[0];
    }

    /** The view's scores, if the row has it: from what was {@linkplain #read read}, and the covariates of all files. */
    Optional<double[]> scores(double[] read, double[] covariates) {
        return Optional.empty();
    }

    boolean uses(int column) {
        return covariates.used().anyMatch(position -> position == column);
    }

    final double[] read(Line line) {
        double[] cells = covariates.read(line);
        covariates.watch(cells);
        return Dense.joined(cells, carried(line));
    }

    /** For a pairing by position, with the column that seems to have ids, or −1. */
    final Pairing.Rows<double[]> rows(int id) {
        return () -> file.next()
                .map(line -> new Pairing.Row<>(
                        id < 0 ? "" : line.get(id), line.isBlank() ? Optional.empty() : Optional.of(read(line))));
    }

    /** Reads the file once more. */
    final BlankRows blankRows() {
        if (file.input.isPipe()) {
            throw new IllegalArgumentException(
                    "rows pair by position, but one file has an empty row, or its end, where another has not; write NA in an empty row"
                            + file.reading.advice(", or join with %s", "id", "COLUMN"));
        }
        try (InputFile again = opener.get()) {
            BlankRows blanks = new BlankRows(again);
            again.rows().forEachOrdered(blanks::add);
            return blanks;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<String> notices() {
        List<String> notices = file.notices();
        covariates.strangeRanges().ifPresent(notices::add);
        if (!covariates.unknownWords.isEmpty()) {
            notices.add("the fit never saw the levels " + Words.listed(covariates.unknownWords)
                    + " of a covariate. They count as its average, so their own shift is not removed and may decide the class;"
                    + " to remove it, fit again with their rows");
        }
        return notices;
    }
}
