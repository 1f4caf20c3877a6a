package org.mimax.fit;

import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import org.mimax.api.Range;
import org.mimax.api.internal.Text;
import org.mimax.data.JointClasses;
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
     * @return indices into {@link Model#classNames()}
     */
    public int[] classes(int view) {
        return description.classesByView.get(index(view)).clone();
    }

    /**
     * How two views' classes go together on the fitted rows, where wide views agree even on noise. Judge a fit by {@link
     * #heldOutAgreement}.
     *
     * @param first a view, counting from 1
     * @param second another
     * @return the share of the rows for each class of the first, and within that for each class of the second
     */
    public double[][] agreement(int first, int second) {
        return JointClasses.of(classes(first), classes(second), stored.classes().size()).joint;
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
