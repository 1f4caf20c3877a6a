package org.mimax.fit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Range;
import org.mimax.api.internal.Text;
import org.mimax.fit.io.FileInput;
import org.mimax.fit.io.Input;
import org.mimax.fit.io.Inputs;
import org.mimax.fit.model.ClassTable;
import org.mimax.fit.model.FittedModel;
import org.mimax.fit.model.ModelFile;
import org.mimax.fit.model.Predictor;
import org.mimax.fit.table.Feature;
import org.mimax.fit.table.Header;
import org.mimax.fit.table.InputException;
import org.mimax.fit.table.Join;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.table.ViewSchema;

/** A classifier for each view, which gives the class of a new sample from any of them. Immutable. */
public final class Model {
    /** The option in the origin of a model that was fitted on bare arrays. */
    static final String ARRAYS = "arrays";

    private final FittedModel fitted;

    /** The views that its calls take, counting from 1. */
    private final List<Integer> chosen;

    private final Set<ClassTable.Extra> extras;

    Model(FittedModel fitted) {
        this(fitted, IntStream.rangeClosed(1, fitted.views().size()).boxed().toList(), Set.of());
    }

    private Model(FittedModel fitted, List<Integer> chosen, Set<ClassTable.Extra> extras) {
        this.extras = extras;
        this.fitted = fitted;
        this.chosen = chosen;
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
        ModelFile.write(fitted, file);
    }

    /**
     * The same model for only some of its views.
     *
     * @param views their numbers, counting from 1, in the order in which they will be given
     * @return a copy that takes those
     */
    public Model views(int... views) {
        List<Integer> numbers = Arrays.stream(views)
                .map(Range.of("a view's number", 1, fitted.views().size())::check)
                .boxed()
                .toList();
        if (numbers.isEmpty() || Set.copyOf(numbers).size() < numbers.size()) {
            throw new IllegalArgumentException("the views must be one or more different ones, but were " + numbers);
        }
        return new Model(fitted, numbers, extras);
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
                fitted,
                chosen,
                Stream.concat(extras.stream(), Stream.of(extra)).collect(Collectors.toUnmodifiableSet()));
    }

    /** {@return linear or curved} */
    public Boundary boundary() {
        return fitted.ensemble().classifiers.get(0).curve.isEmpty() ? Boundary.LINEAR : Boundary.CURVED;
    }

    /** {@return how many views its calls take} */
    public int viewCount() {
        return chosen.size();
    }

    /** {@return the names of all its views: those of their modalities, kinds of feature or files} */
    public List<String> viewNames() {
        return fitted.viewNames();
    }

    /** {@return the names of the classes: those of the labels, or else numbers, the largest class first} */
    public List<String> classNames() {
        return fitted.classNames();
    }

    /**
     * The values that a row of a view has. A column of words has a value for each word, such as {@code colour=red}, of 1 or 0.
     * Covariates that the model removes come last, in the same way; NaN there stands for the average.
     *
     * @param view which of all the views, counting from 1
     * @return their names
     */
    public List<String> columns(int view) {
        ViewSchema schema = fitted.views().get(index(view));
        Stream<String> own = isOfArrays()
                ? Header.none(schema.width()).names.stream()
                : schema.features().stream().map(Feature::toString);
        return Stream.concat(own, fitted.covariates().stream().map(Feature::toString))
                .toList();
    }

    /** Such a model takes rows of the arrays' whole width, with the columns that the fit left out. */
    boolean isOfArrays() {
        return fitted.origin().options().containsKey(ARRAYS);
    }

    private int index(int view) {
        return Range.of("the view", 1, fitted.views().size()).check(view) - 1;
    }

    /**
     * One view's scores, whose softmax is its probabilities.
     *
     * @param view which of all the views, counting from 1
     * @param row its {@linkplain #columns values}
     * @return a score for each class; NaN if the view is absent from the row
     */
    public double[] scores(int view, double[] row) {
        return scores(view, new double[][] {row})[0];
    }

    private double[][] scores(int view, double[][] rows) {
        ViewSchema schema = fitted.views().get(index(view));
        int own = isOfArrays() ? schema.width() : schema.features().size();
        int width = own + fitted.covariates().size();
        for (double[] row : rows) {
            if (row.length != width) {
                throw new IllegalArgumentException(
                        "a row of view " + view + " must have " + width + " columns, but has " + row.length);
            }
        }
        List<NumericColumn> given = NumericColumn.ofRows(rows);
        IntStream.range(0, width).forEach(j -> DataTable.check("view " + view, j, given.get(j), null));
        Stream<NumericColumn> features = isOfArrays()
                ? schema.features().stream().map(feature -> given.get(feature.position()))
                : given.stream().limit(own);
        return fitted.scores(
                view - 1, Stream.concat(features, given.stream().skip(own)).toList());
    }

    /**
     * The class of one sample.
     *
     * @param rows its row in each view, with NaN for a missing value; a view that is all NaN drops out
     * @return the class and its probability
     */
    public Prediction predict(double[]... rows) {
        return new Prediction(
                classNames(),
                probabilities(Stream.of(rows).map(row -> new double[][] {row}).toArray(double[][][]::new))[0]);
    }

    /**
     * The class probabilities of many samples.
     *
     * @param views each as {@code double[samples][columns]}
     * @return for each sample, the probability of each class; NaN if it has no view
     */
    public double[][] probabilities(double[][]... views) {
        checkCount(views.length);
        if (Arrays.stream(views).anyMatch(view -> view.length != views[0].length)) {
            throw new IllegalArgumentException("the views must have equally many rows, but had "
                    + Arrays.stream(views).map(view -> view.length).toList());
        }
        return views[0].length == 0
                ? new double[0][]
                : fitted.ensemble()
                        .probabilities(IntStream.range(0, views.length)
                                .mapToObj(k -> scores(chosen.get(k), views[k]))
                                .toList());
    }

    /**
     * The classes of the rows of files. The columns written are {@code id} if the files have ids,
     * {@code class} and {@code probability} from all given views, and each view's own class, such as {@code class2}.
     *
     * @param reading how to read the files
     * @param out where to write the CSV
     * @param files one for each view; their columns are found by name
     * @return notices, such as of unmatched rows
     * @throws IllegalArgumentException for bad input, naming its place
     * @throws IOException if reading or writing fails
     */
    public List<String> predictFiles(FileOptions reading, Appendable out, Path... files) throws IOException {
        Predictor predictor = predictor(FileInput.of(files), reading);
        Join join = predictor.join;
        ClassTable table = new ClassTable(classNames(), chosen, join.hasIds(), extras, out);
        predictor.forEach((sample, joint, scores) -> table.row(join.id(sample), joint, scores, Double.NaN));
        return predictor.notices.stream().map(Text::printable).toList();
    }

    /**
     * The classes of the rows of tables in memory.
     *
     * @param reading how to read them
     * @param tables one for each view; their columns are found by name, if they and those of the fit have names
     * @return the probabilities and scores
     * @throws IllegalArgumentException for bad input, naming its place
     */
    public Predictions predictTables(FileOptions reading, DataTable... tables) {
        return new Predictions(
                predictor(DataTable.titled(tables, chosen), reading),
                chosen,
                fitted.views().size());
    }

    private Predictor predictor(List<Input> files, FileOptions options) {
        Inputs inputs = Inputs.of(files, options.reading, viewNames(), chosen);
        checkCount(inputs.views());
        return Plan.onThreads(
                Runtime.getRuntime().availableProcessors(),
                () -> new Predictor(fitted, chosen, inputs, options.metadata));
    }

    private void checkCount(int count) {
        if (count != chosen.size()) {
            throw new InputException("the model needs a table for each of the views " + chosen + ", but the input has "
                            + count + (count == 1 ? " table" : " tables"))
                    .hint("; to give only some views, name them with %s", "views", "");
        }
    }

    @Override
    public String toString() {
        return "model of " + classNames().size() + " classes, for the views " + chosen;
    }
}
