package org.mimax.fit;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mimax.api.internal.Csv;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Range;
import org.mimax.api.internal.Text;
import org.mimax.data.Each;
import org.mimax.data.JointClasses;
import org.mimax.data.Products;
import org.mimax.fit.predict.ClassTable;
import org.mimax.fit.report.Description;
import org.mimax.fit.report.Report;
import org.mimax.fit.store.StoredModel;
import org.mimax.fit.validation.ValidatedFit;

/** What a {@link Fitting} found. Immutable. Views are counted from 1, as in the report. */
public final class Findings {
    private final StoredModel stored;
    private final Description description;
    private final ValidatedFit fit;

    Findings(StoredModel stored, Description description, ValidatedFit fit) {
        this.stored = stored;
        this.description = description;
        this.fit = fit;
    }

    /** {@return the classifiers, fitted to all rows} */
    public Model model() {
        return new Model(stored);
    }

    /** {@return how often independent views would agree this well on the held-out rows; 0.001 is the least} */
    public double pValue() {
        return stored.report().pValue();
    }

    /** {@return the mutual information of two views' classes on the held-out rows, in nats, averaged over the pairs of views} */
    public double mutualInformation() {
        return stored.report().mutualInformation();
    }

    /** {@return the mutual information that independent views would show on so few held-out rows} */
    public double chanceInformation() {
        return stored.report().chanceInformation();
    }

    /** {@return each row's class from all views, as an index into {@link Model#classNames()}; joined rows are sorted by id} */
    public int[] classes() {
        return description.classes.clone();
    }

    /**
     * Each row's class from one view.
     *
     * @param view which one, counting from 1
     * @return indices into {@link Model#classNames()}; for a row that {@linkplain #hasView lacks the view}, the commonest class
     */
    public int[] classes(int view) {
        int commonest = Dense.largest(fit.ensemble().shares);
        return Arrays.stream(description.classesByView.get(index(view)))
                .map(c -> c < 0 ? commonest : c)
                .toArray();
    }

    /**
     * Which rows have a view.
     *
     * @param view which one, counting from 1
     * @param row counting from 0, as in {@link #classes()}
     * @return false if its file lacks the row's id, or all its cells are empty
     */
    public boolean hasView(int view, int row) {
        return description
                        .classesByView
                        .get(index(view))[
                        Range.of("the row", 0, description.classes.length - 1).check(row)]
                >= 0;
    }

    /** {@return the rows' ids, in the order of {@link #classes()}; none if the rows pair by position} */
    public List<String> ids() {
        return description.ids;
    }

    /** {@return for each row, the probability of each class from all its views} */
    public double[][] probabilities() {
        return Each.row(description.probabilities, double[]::clone);
    }

    /** {@return for each row, the share of the refits that give it its class; NaN without refits, or without any view} */
    public double[] rowStability() {
        return fit.stability().map(own -> own.ofRows.clone()).orElseGet(() -> unknown(description.classes.length));
    }

    /** {@return for each class, Cohen's κ between the fit and a refit on which rows are in it; below 0.75 it is not to be trusted. NaN without refits} */
    public double[] classStability() {
        return fit.stability()
                .map(own -> own.ofClasses.clone())
                .orElseGet(() -> unknown(stored.classes().size()));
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
        return Each.row(description.weights.get(index(view)), double[]::clone);
    }

    /**
     * Writes each row's class as CSV, in the columns of {@link Model#predictFiles} and then its {@link #rowStability}.
     *
     * @param out where to
     * @throws IOException if writing fails
     */
    public void writeAssignments(Appendable out) throws IOException {
        List<String> names = stored.classNames();
        List<Integer> views =
                IntStream.rangeClosed(1, stored.views().size()).boxed().toList();
        ClassTable table = new ClassTable(names, views, !ids().isEmpty(), Set.of(ClassTable.Extra.STABILITY));
        double[] stability = rowStability();
        double[][] sure = Products.diagonal(names.size(), 1);
        table.header(out);
        for (int i = 0; i < description.classes.length; i++) {
            int row = i;
            table.row(
                    out,
                    ids().isEmpty() ? "" : ids().get(i),
                    description.probabilities[i],
                    description.classesByView.stream()
                            .map(own ->
                                    Optional.of(own[row]).filter(c -> c >= 0).map(c -> sure[c]))
                            .toList(),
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
                stored.classNames().stream()
                        .map(name -> Csv.text("weight_" + name))
                        .collect(Collectors.joining(",")));
        for (int v = 0; v < stored.views().size(); v++) {
            double[][] weights = description.weights.get(v);
            for (int j = 0; j < weights.length; j++) {
                Csv.row(
                        out,
                        v + 1,
                        Csv.text(
                                stored.views().get(v).columns().get(j).feature().toString()),
                        Arrays.stream(weights[j]).mapToObj(String::valueOf).collect(Collectors.joining(",")));
            }
        }
    }

    /**
     * How two views' classes go together on the fitted rows, where wide views agree even on noise. Judge a fit by {@link
     * #heldOutAgreement}.
     *
     * @param first a view, counting from 1
     * @param second another
     * @return the share of the rows with both for each class of the first, and within that for each class of the second
     */
    public double[][] agreement(int first, int second) {
        return JointClasses.of(
                        description.classesByView.get(index(first)),
                        description.classesByView.get(index(second)),
                        stored.classes().size())
                .joint;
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
     * A picture of one view, along the two directions in which its classes differ most.
     *
     * @param view which one, counting from 1
     * @return two arrays, with each row's place across and upwards
     */
    public double[][] picture(int view) {
        return Arrays.stream(description.pictures.get(index(view)))
                .map(double[]::clone)
                .toArray(double[][]::new);
    }

    private int index(int view) {
        return Range.of("the view", 1, stored.views().size()).check(view) - 1;
    }

    /** {@return the held-out information in nats by the number of rows fitted; empty without {@link Fitting#withLearningCurve()}} */
    public NavigableMap<Integer, Double> learningCurve() {
        return fit.learningCurve();
    }

    /** {@return what was left out, filled or clipped} */
    public List<String> notices() {
        return description.notices;
    }

    /** {@return what should change how the result is read, such as an empty class, sorted rows or overruled labels} */
    public List<String> warnings() {
        return description.warnings;
    }

    /** {@return all of it in words, for one screen} */
    public String report() {
        return new Report(stored, description, fit).text();
    }

    @Override
    public String toString() {
        return stored.classes().size() + " classes in " + stored.views().size() + " views: p = " + pValue()
                + ", held-out mutual information " + Text.brief(mutualInformation()) + " nats; report() says more";
    }
}
