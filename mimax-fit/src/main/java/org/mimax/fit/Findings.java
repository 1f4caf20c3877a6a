package org.mimax.fit;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mimax.api.internal.Csv;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Range;
import org.mimax.api.internal.Text;
import org.mimax.data.Each;
import org.mimax.fit.model.ClassTable;
import org.mimax.fit.model.Ensemble;
import org.mimax.fit.model.FittedModel;
import org.mimax.fit.report.Description;
import org.mimax.fit.report.Embedding;
import org.mimax.fit.report.MarkerTable;
import org.mimax.fit.report.Report;
import org.mimax.fit.table.Column;
import org.mimax.fit.table.Dataset;
import org.mimax.fit.table.Message;
import org.mimax.fit.table.ViewSchema;
import org.mimax.fit.transform.Pipeline;
import org.mimax.fit.validation.ValidatedFit;

/** What a {@link Fitting} found. Immutable. Views are counted from 1, as in the report. */
public final class Findings {
    private final Plan plan;
    private final FittedModel fitted;
    private final Dataset data;
    private final List<Pipeline> views;
    private final ValidatedFit fit;

    /** For each view and sample the scores, and for each sample the probabilities from all views. */
    private final List<double[][]> scores;

    private final double[][] probabilities;

    /** Made when it is first needed. */
    private @Nullable Description description;

    Findings(Plan plan, FittedModel fitted, Dataset data, ValidatedFit fit) {
        this.plan = plan;
        this.fitted = fitted;
        this.data = data;
        views = fit.views();
        this.fit = fit;
        scores = fit.ensemble().scores(views, IntStream.range(0, data.rows()).toArray());
        probabilities = fit.ensemble().probabilities(scores);
    }

    private synchronized Description description() {
        if (description == null) {
            description = plan.onThreads(() -> new Description(data, fit, fitted, classes()));
        }
        return description;
    }

    /** {@return the classifiers, fitted to all rows} */
    public Model model() {
        return new Model(fitted);
    }

    /** {@return whether the views share anything, in a sentence; or why that cannot be told} */
    public String verdict() {
        return Text.printable(fit.verdict().sentence().worded(Message::inJava));
    }

    /** {@return how often independent views would look this related, from 0.001 up; NaN if there is no {@link #verdict}} */
    public double pValue() {
        return fitted.summary().pValue();
    }

    /** {@return the mutual information of two views' classes on held-out rows, in nats, averaged over the refits and the pairs of views} */
    public double mutualInformation() {
        return fitted.summary().mutualInformation();
    }

    /** {@return the two ends of about a 95% interval for the {@link #mutualInformation}, in nats} */
    public double[] informationInterval() {
        return fit.interval().stream().mapToDouble(end -> end).toArray();
    }

    /** {@return the share of the labelled rows that get the class of their label from fits that have not seen them; NaN if that is unknown} */
    public double labelAccuracy() {
        return (double) fit.accuracy().right() / fit.accuracy().rows();
    }

    /** {@return the mutual information that independent views would show on so few held-out rows} */
    public double chanceInformation() {
        return fitted.summary().chanceInformation();
    }

    /** {@return each sample's class from all views, as an index into {@link Model#classNames()}; −1 if it has no view} */
    public int[] classes() {
        return Ensemble.classes(probabilities);
    }

    /**
     * Each row's class from one view.
     *
     * @param view which one, counting from 1
     * @return indices into {@link Model#classNames()}; −1 for a sample that {@linkplain #hasView lacks the view}
     */
    public int[] classes(int view) {
        return Ensemble.classes(scores.get(index(view)));
    }

    /**
     * Which rows have a view.
     *
     * @param view which one, counting from 1
     * @param row counting from 0, as in {@link #classes()}
     * @return false if its file lacks the row's id, or all its values are empty
     */
    public boolean hasView(int view, int row) {
        return views.get(index(view))
                .view()
                .has(Range.of("the row", 0, probabilities.length - 1).check(row));
    }

    /** {@return the samples' ids, in the order of {@link #classes()}; none if the tables have none} */
    public List<String> ids() {
        return data.samples().ids();
    }

    /**
     * Where the samples stand in a table. They are sorted by id if one was named, or if the tables have theirs in different orders.
     *
     * @param table which of those that were given, counting from 1
     * @return for each sample its row, counting from 0, or −1 if the table lacks it
     */
    public int[] rows(int table) {
        return data.samples().rowsOf(table);
    }

    /** {@return for each row, the probability of each class from all its views} */
    public double[][] probabilities() {
        return Each.row(probabilities, double[]::clone);
    }

    /** {@return for each row, the share of the refits that give it its class; NaN without refits, or without any view} */
    public double[] rowStability() {
        return fit.stability().map(own -> own.ofRows.clone()).orElseGet(() -> unknown(probabilities.length));
    }

    /** {@return for each class, Cohen's κ between two refits on which rows are in it; below 0.75 it is not to be trusted. NaN without refits} */
    public double[] classStability() {
        return fit.stability()
                .map(own -> own.ofClasses.clone())
                .orElseGet(() -> unknown(fitted.classNames().size()));
    }

    private static double[] unknown(int count) {
        return Dense.scaled(new double[count], Double.NaN);
    }

    /** {@return each number of classes and kind of boundary that was tried; none if there was no choice} */
    public List<Candidate> candidates() {
        return fit.scores().stream()
                .map(score -> new Candidate(score, fit.isChosen(score)))
                .toList();
    }

    /**
     * A view's weights in comparable units. Those of a curved boundary are its mean slopes, which may cancel.
     *
     * @param view which one, counting from 1
     * @return for each of its {@linkplain Model#columns columns} but the covariates, and each class: what one standard
     *     deviation of the column adds to the class's score, less the mean of that over the classes
     */
    public double[][] weights(int view) {
        ViewSchema schema = fitted.views().get(index(view));
        double[][] used = description().weights.get(index(view));
        boolean isWhole = model().isOfArrays();
        double[][] all = new double[isWhole ? schema.width() : used.length]
                [fitted.classNames().size()];
        IntStream.range(0, used.length)
                .forEach(j -> all[isWhole ? schema.features().get(j).position() : j] = used[j].clone());
        return all;
    }

    /**
     * Writes each row's class as CSV, in the columns of {@link Model#predictFiles} and then its {@link #rowStability}.
     *
     * @param out where to
     * @throws IOException if writing fails
     */
    public void writeAssignments(Appendable out) throws IOException {
        List<Integer> numbers = IntStream.rangeClosed(1, views.size()).boxed().toList();
        ClassTable table =
                new ClassTable(fitted.classNames(), numbers, !ids().isEmpty(), Set.of(ClassTable.Extra.STABILITY), out);
        double[] stability = rowStability();
        for (int i = 0; i < probabilities.length; i++) {
            int row = i;
            table.row(
                    ids().isEmpty() ? "" : ids().get(i),
                    probabilities[i],
                    scores.stream().map(view -> view[row]).toList(),
                    stability[i]);
        }
    }

    /**
     * Writes all {@link #weights} as CSV, with the columns {@code view}, {@code column} and {@code weight_NAME} for each class.
     *
     * @param out where to
     * @throws IOException if writing fails
     */
    public void writeWeights(Appendable out) throws IOException {
        Csv.row(
                out,
                "view",
                "column",
                fitted.classNames().stream()
                        .map(name -> Csv.text("weight_" + name))
                        .collect(Collectors.joining(",")));
        for (int v = 0; v < fitted.views().size(); v++) {
            double[][] weights = description().weights.get(v);
            for (int j = 0; j < weights.length; j++) {
                Csv.row(
                        out,
                        v + 1,
                        Csv.text(fitted.views().get(v).features().get(j).toString()),
                        Arrays.stream(weights[j]).mapToObj(String::valueOf).collect(Collectors.joining(",")));
            }
        }
    }

    /**
     * How two views' classes go together on rows that they were not fitted to.
     *
     * @param first a view, counting from 1
     * @param second another
     * @return the share of the held-out rows for each class of the first, and within that for each class of the second
     */
    public double[][] heldOutAgreement(int first, int second) {
        return fit.agreement(index(first), index(second)).joint;
    }

    /**
     * A joint embedding of all views: the class scores, averaged over the views, and rotated so that the first two axes keep the classes apart. For two classes it has the
     * log odds of the second class, and then how much higher the first view puts those than the second does.
     *
     * @return for each sample, one coordinate fewer than there are classes, but at least two; NaN if it has no view
     */
    public double[][] embedding() {
        return Embedding.of(scores, classes());
    }

    /** {@return every column for every class, by class and then with the largest effect first} */
    public List<Marker> markers() {
        List<String> viewNames = fitted.viewNames();
        return IntStream.range(0, fitted.classNames().size())
                .boxed()
                .flatMap(c -> IntStream.range(0, views.size())
                        .boxed()
                        .flatMap(v -> {
                            ViewSchema schema = fitted.views().get(v);
                            MarkerTable table = description().markerTables.get(v);
                            return IntStream.range(0, schema.features().size())
                                    .mapToObj(j -> new Marker(
                                            fitted.classNames().get(c),
                                            c,
                                            viewNames.get(v),
                                            schema.shortName(j),
                                            table,
                                            j));
                        })
                        .sorted(Comparator.comparingDouble(marker -> -marker.effect())))
                .toList();
    }

    /**
     * Writes all {@link #markers} as CSV, with the columns {@code class, view, column, effect, share_inside, share_outside, q_value}.
     *
     * @param out where to
     * @throws IOException if writing fails
     */
    public void writeMarkers(Appendable out) throws IOException {
        out.append("class,view,column,effect,share_inside,share_outside,q_value\n");
        for (Marker marker : markers()) {
            Csv.row(
                    out,
                    Csv.text(marker.className()),
                    Csv.text(marker.view()),
                    Csv.text(marker.column()),
                    marker.effect(),
                    Csv.cell(marker.shareInside()),
                    Csv.cell(marker.shareOutside()),
                    marker.qValue());
        }
    }

    /** {@return for each column of the metadata, how strongly it goes with the classes, from 0 to 1: Cramér's V, or for numbers the correlation ratio of their ranks} */
    public Map<String, Double> associations() {
        Map<String, Double> all = new LinkedHashMap<>();
        description().associations.forEach(own -> all.put(own.column(), own.strength()));
        return Collections.unmodifiableMap(all);
    }

    /**
     * A column of the metadata, or else of a view as the fit has normalised it.
     *
     * @param name in any letter case
     * @return each sample's value as text; empty if it is missing
     * @throws IllegalArgumentException if there is no such column
     */
    public List<String> column(String name) {
        Column column = plan.column(data.with(views.stream().map(Pipeline::view).toList()), name);
        return IntStream.range(0, column.length())
                .mapToObj(i -> column.isMissing(i) ? "" : column.text(i))
                .toList();
    }

    private int index(int view) {
        return Range.of("the view", 1, fitted.views().size()).check(view) - 1;
    }

    /** {@return the held-out information in nats by the number of rows fitted; empty without {@link Fitting#withLearningCurve()}} */
    public NavigableMap<Integer, Double> learningCurve() {
        return fit.learningCurve();
    }

    /** {@return what was left out, imputed or clipped} */
    public List<String> notices() {
        return worded(description().notices, Message::inJava);
    }

    /** {@return what should change how the result is read, such as an empty class or overruled labels} */
    public List<String> warnings() {
        return worded(description().warnings, Message::inJava);
    }

    /** {@return all of it in words, for one screen} */
    public String report() {
        return report(Message::inJava);
    }

    /**
     * The report for a program that has options of its own.
     *
     * @param wording given the name of a method of this package and a value or "", what a user would type; "" if nothing
     * @return all of it in words
     */
    public String report(BiFunction<String, Object, String> wording) {
        return new Report(fitted, description(), fit, wording).text();
    }

    /**
     * The notices and then the warnings, for such a program.
     *
     * @param wording as for {@link #report(BiFunction)}
     * @return a line for each
     */
    public List<String> remarks(BiFunction<String, Object, String> wording) {
        return worded(
                Stream.concat(description().notices.stream(), description().warnings.stream())
                        .toList(),
                wording);
    }

    private static List<String> worded(List<Message> messages, BiFunction<String, Object, String> wording) {
        return messages.stream()
                .map(message -> Text.printable(message.worded(wording)))
                .toList();
    }

    @Override
    public String toString() {
        return fitted.classNames().size() + " classes in " + fitted.views().size() + " views: p = " + pValue()
                + ", held-out mutual information " + Text.brief(mutualInformation()) + " nats; report() says more";
    }
}
