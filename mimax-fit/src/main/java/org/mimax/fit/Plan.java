package org.mimax.fit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.mimax.fit.input.DatasetReader;
import org.mimax.fit.input.LabelFile;
import org.mimax.fit.report.Description;
import org.mimax.fit.store.StoredModel;
import org.mimax.fit.table.Dataset;
import org.mimax.fit.table.Limits;
import org.mimax.fit.validation.IndependentRows;
import org.mimax.fit.validation.OrderedRows;
import org.mimax.fit.validation.RowDesign;
import org.mimax.fit.validation.ValidatedFit;

/** All that a {@link Fitting} has been told, and the way of its data through the packages. Only a fresh copy is changed. */
final class Plan implements Cloneable {
    /** Either files or arrays, and labels from either. */
    final List<Path> files;

    final Optional<Dataset> arrays;
    Optional<Path> labelFile = Optional.empty();
    Optional<List<String>> labels = Optional.empty();

    /** 0 until it is set. */
    int classes;

    long seed;
    boolean ordered;
    boolean learningCurve;
    int threads = Runtime.getRuntime().availableProcessors();
    DoubleConsumer progress = share -> {};
    FileOptions options;

    Plan(List<Path> files, FileOptions options, Optional<Dataset> arrays) {
        this.files = files;
        this.options = options;
        this.arrays = arrays;
    }

    Plan with(Consumer<Plan> change) {
        try {
            Plan copy = (Plan) clone();
            change.accept(copy);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    Findings run() {
        progress.accept(0);
        Dataset data = dataset();
        List<String> names = data.labels().classNames(classes);
        Limits.check(data, names.size());
        double[] done = {0};
        RowDesign design = ordered ? new OrderedRows() : new IndependentRows();
        ValidatedFit fit = ValidatedFit.of(data, names.size(), design, seed, learningCurve, work -> {
            synchronized (done) {
                // A sample that has to grow does its work again, so the share is capped.
                done[0] += work;
                progress.accept(Math.min(0.99, done[0]));
            }
        });
        Description description = new Description(
                data,
                fit,
                names,
                ordered ? "" : options.reading.advice("%s", "ordered", ""),
                options.reading.id.isPresent());
        progress.accept(1);
        return new Findings(StoredModel.of(origin(), names, data, fit), description, fit);
    }

    private Dataset dataset() {
        try {
            int most = classes > 0
                    ? classes
                    : labels.isEmpty() && labelFile.isEmpty() && options.reading.labelColumn.isEmpty()
                            ? 2
                            : Limits.MOST_CLASSES;
            Dataset data = arrays.isPresent()
                    ? arrays.get()
                    : new DatasetReader(options.reading, ordered, most).read(files, labelFile);
            if (arrays.isPresent() && labelFile.isPresent()) {
                List<String> notices = new ArrayList<>();
                List<String> names = new LabelFile(labelFile.get(), options.reading)
                        .labels(Collections.nCopies(data.rows(), ""), notices);
                return new Dataset(data.views(), data.labels(), notices)
                        .labelled(names, labelFile.get().toString());
            }
            if (options.reading.labelColumn.isPresent() && (arrays.isPresent() || labels.isPresent())) {
                throw new IllegalArgumentException("a column of labels needs a file that has it, and no other labels");
            }
            if (labels.isPresent() && (labels.get().size() != data.rows() || options.reading.id.isPresent())) {
                throw new IllegalArgumentException(
                        "labels pair by position, so they need no id column and one entry for each of the "
                                + data.rows() + " rows, but there are "
                                + labels.get().size());
            }
            return labels.filter(names -> !String.join("", names).isEmpty())
                    .map(names -> data.labelled(names, "the list of labels"))
                    .orElse(data);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private StoredModel.Origin origin() {
        Map<String, String> all = files.isEmpty() ? new TreeMap<>() : options.asMap();
        labelFile.ifPresent(file -> all.put("labelFile", file.toString()));
        all.put("ordered", String.valueOf(ordered));
        return new StoredModel.Origin(
                Objects.requireNonNullElse(Plan.class.getPackage().getImplementationVersion(), "unknown"), seed, all);
    }
}
