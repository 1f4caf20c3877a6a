package org.mimax.fit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Range;
import org.mimax.fit.features.Classifier;
import org.mimax.fit.features.Ensemble;
import org.mimax.fit.input.FileInput;
import org.mimax.fit.input.Input;
import org.mimax.fit.input.ViewSource;
import org.mimax.fit.predict.ClassTable;
import org.mimax.fit.predict.FilePredictor;
import org.mimax.fit.store.ModelFile;
import org.mimax.fit.store.StoredModel;
import org.mimax.fit.table.ViewData;

/** A classifier for each view, which gives the class of a new thing from any of them. Immutable. */
public final class Model {
    private final StoredModel stored;
    private final List<String> names;

    /** The views that its calls take, counting from 1. */
    private final List<Integer> chosen;

    private final Ensemble ensemble;
    private final Set<ClassTable.Extra> extras;

    Model(StoredModel stored) {
        this(stored, IntStream.rangeClosed(1, stored.views().size()).boxed().toList(), Set.of());
    }

    private Model(StoredModel stored, List<Integer> chosen, Set<ClassTable.Extra> extras) {
        this.extras = extras;
        this.stored = stored;
        this.chosen = chosen;
        names = stored.classNames();
        ensemble = stored.ensemble();
    }

    /**
     * Reads a model that this release or an earlier one saved.
     *
     * @param file its JSON file
     * @return the model
     * @throws IllegalArgumentException if the file is no whole model, or has a later format
     * @throws IOException if reading fails
     */
    public static Model load(Path file) throws IOException {
        return new Model(ModelFile.read(file));
    }

    /**
     * Writes the model, with all its views and where it came from. An existing file is replaced only once the new one is whole.
     *
     * @param file where to write its JSON
     * @throws IllegalArgumentException if the file exists and is not a model
     * @throws IOException if writing fails
     */
    public void save(Path file) throws IOException {
        ModelFile.write(stored, file);
    }

    /**
     * The same model for only some of its views.
     *
     * @param views their numbers, counting from 1, in the order in which they will be given
     * @return a copy that takes those
     */
    public Model views(int... views) {
        List<Integer> numbers = Arrays.stream(views)
                .map(Range.of("a view's number", 1, stored.views().size())::check)
                .boxed()
                .toList();
        if (numbers.isEmpty() || Set.copyOf(numbers).size() < numbers.size()) {
            throw new IllegalArgumentException("the views must be one or more different ones, but were " + numbers);
        }
        return new Model(stored, numbers, extras);
    }

    /** {@return a copy whose {@link #predictFiles} also writes each class's probability, as {@code p_NAME}} */
    public Model withProbabilities() {
        return with(ClassTable.Extra.PROBABILITIES);
    }

    /** {@return a copy whose {@link #predictFiles} also writes each view's {@link #scores}, as {@code score1_NAME} and so on} */
    public Model withScores() {
        return with(ClassTable.Extra.SCORES);
    }

    private Model with(ClassTable.Extra extra) {
        return new Model(
                stored,
                chosen,
                Stream.concat(extras.stream(), Stream.of(extra)).collect(Collectors.toUnmodifiableSet()));
    }

    /** {@return linear or curved} */
    public Boundary boundary() {
        return stored.views().get(0).curve() == null ? Boundary.LINEAR : Boundary.CURVED;
    }

    /** {@return how many views its calls take} */
    public int viewCount() {
        return chosen.size();
    }

    /** {@return the names of the classes: those of the labels, or else numbers, the largest class first} */
    public List<String> classNames() {
        return names;
    }

    /**
     * The cells that a row of a view has. A column of words has a cell for each word, such as {@code colour=red}, of 1 or 0.
     * Covariates that the model removes come last, in the same way; NaN there stands for the average.
     *
     * @param view which of all the views, counting from 1
     * @return their names
     */
    public List<String> columns(int view) {
        return stored.views().get(index(view)).inputs().stream()
                .map(column -> column.feature().toString())
                .toList();
    }

    private int index(int view) {
        return Range.of("the view", 1, stored.views().size()).check(view) - 1;
    }

    /**
     * One view's scores, whose softmax is its probabilities.
     *
     * @param view which of all the views, counting from 1
     * @param row its {@linkplain #columns cells}
     * @return a score for each class; NaN if the view is absent from the row
     */
    public double[] scores(int view, double[] row) {
        StoredModel.StoredView own = stored.views().get(index(view));
        ViewData.checkRow(row, own.columns().size() + own.removed().size(), () -> "the row of view " + view);
        return own.shows(row)
                ? ensemble.classifiers.get(view - 1).scores(row)
                : Dense.scaled(ensemble.shares, Double.NaN);
    }

    /**
     * The class of one thing.
     *
     * @param rows its row in each view, with NaN for an empty cell; a view that is all NaN drops out
     * @return the class and its probability
     */
    public Prediction predict(double[]... rows) {
        checkCount(rows.length, "rows", FileOptions.defaults());
        List<double[]> present = IntStream.range(0, rows.length)
                .mapToObj(k -> scores(chosen.get(k), rows[k]))
                .filter(scores -> !Double.isNaN(scores[0]))
                .map(Classifier::softmax)
                .toList();
        return new Prediction(names, ensemble.together(present));
    }

    /**
     * The class probabilities of many things.
     *
     * @param views each as {@code double[things][columns]}
     * @return for each thing, the probability of each class
     */
    public double[][] probabilities(double[][]... views) {
        checkCount(views.length, "tables", FileOptions.defaults());
        if (Arrays.stream(views).anyMatch(view -> view.length != views[0].length)) {
            throw new IllegalArgumentException("the views must have equally many rows, but had "
                    + Arrays.stream(views).map(view -> view.length).toList());
        }
        return IntStream.range(0, views[0].length)
                .mapToObj(i -> predict(Arrays.stream(views).map(view -> view[i]).toArray(double[][]::new))
                        .probabilities())
                .toArray(double[][]::new);
    }

    /**
     * The classes of the rows of CSV files, of any length. The columns written are {@code id} if the files are joined,
     * {@code class} and {@code probability} from all given views, and each view's own class, such as {@code class2}.
     *
     * @param reading how to read the files; without an id, that of the fit is used if a file has it
     * @param out where to write the CSV
     * @param files one for each view; their columns are found by name
     * @return notices, such as of unmatched rows
     * @throws IllegalArgumentException for bad input, naming its place
     * @throws IOException if reading or writing fails
     */
    public List<String> predictFiles(FileOptions reading, Appendable out, Path... files) throws IOException {
        List<Input> inputs = FileInput.of(files);
        checkCount(ViewSource.of(inputs, reading.reading).size(), "files", reading);
        FilePredictor.Sink csv = withIds -> {
            ClassTable table = new ClassTable(names, chosen, withIds, extras);
            table.header(out);
            return (id, joint, scores) -> table.row(out, id, joint, scores, Double.NaN);
        };
        return new FilePredictor(stored, chosen, csv)
                .run(
                        inputs,
                        reading.reading,
                        Optional.ofNullable(stored.origin().options().get("id")));
    }

    /**
     * The classes of the rows of tables in memory.
     *
     * @param reading how to pair their rows; without an id, by position
     * @param tables one for each view; their columns are found by name, if they and those of the fit have names
     * @return the probabilities and scores
     * @throws IllegalArgumentException for bad input, naming its place
     */
    public Predictions predictTables(FileOptions reading, DataTable... tables) {
        List<Input> inputs = DataTable.titled(tables, chosen);
        checkCount(ViewSource.of(inputs, reading.reading).size(), "tables", reading);
        return new Predictions(stored, chosen, inputs, reading.reading);
    }

    private void checkCount(int count, String what, FileOptions options) {
        if (count != chosen.size()) {
            throw new IllegalArgumentException("the number of " + what + " must be " + chosen.size()
                    + ", one for each of the views " + chosen + ", but was " + count
                    + options.reading.advice("; to give other views, name them with %s", "views", ""));
        }
    }

    @Override
    public String toString() {
        return "model of " + names.size() + " classes, for the views " + chosen;
    }
}
