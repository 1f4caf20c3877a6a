package org.mimax.simulation;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.mimax.api.CurvePoint;
import org.mimax.api.View;
import org.mimax.api.internal.Range;
import org.mimax.simulation.experiments.TrialKey;
import org.mimax.simulation.experiments.TrialRow;

/** What an {@link Experiment} measured at one α. Every trial counts in the errors, however it ended. Immutable. */
public final class Measurement {
    private final List<Trial> trials;
    private final int inputs1;

    Measurement(List<TrialKey> keys, Map<TrialKey, TrialRow> rows, Teachers teachers) {
        trials = Trial.of(keys, rows);
        inputs1 = teachers.inputs(View.FIRST);
    }

    /** {@return P/N₁ for the whole number of pairs that was used} */
    public double alpha() {
        return trials.get(0).alpha();
    }

    /** {@return the number of pairs in each trial, without the labelled ones} */
    public int pairs() {
        return trials.get(0).pairs();
    }

    /** {@return every trial, in the order of their indices} */
    public List<Trial> trials() {
        return trials;
    }

    /**
     * The measured error of eq. (7).
     *
     * @param view which network
     * @return its mean and median over the trials
     */
    public Estimate error(View view) {
        return of(trial -> trial.error(view));
    }

    /**
     * Any quantity of the trials, such as {@code Trial::effectiveClasses}.
     *
     * @param quantity reads it from a trial
     * @return its mean and median
     */
    public Estimate of(ToDoubleFunction<Trial> quantity) {
        return new Estimate(trials.stream().mapToDouble(quantity).toArray());
    }

    /**
     * How often learning succeeded.
     *
     * @param view which network
     * @param error the greatest error that counts as a success, from 0 to 1
     * @return the share of such trials
     */
    public double successRate(View view, double error) {
        Range.of("error", 0, 1).check(error);
        return of(trial -> trial.error(view) <= error ? 1 : 0).mean();
    }

    /**
     * The error that the learner is compared with, as in {@link Learner#theory}.
     *
     * @param view which network
     * @return the theory's value at this α; NaN where no theory applies
     */
    public double theory(View view) {
        return trials.get(0).row.of(view).theory();
    }

    /** {@return ln Z per N₁, to compare with {@link CurvePoint#logZ()}; empty unless every trial estimated it} */
    public Optional<Estimate> logZ() {
        return trials.stream().allMatch(trial -> trial.logZ().isPresent())
                ? Optional.of(of(trial -> trial.logZ().orElseThrow() / inputs1))
                : Optional.empty();
    }

    /**
     * How the trials ended.
     *
     * @param status one way to end
     * @return how many ended that way
     */
    public int count(Fit.Status status) {
        return (int) trials.stream().filter(trial -> trial.status() == status).count();
    }

    /** {@return how many trials reached no verdict: they neither converged nor found that there is no signal} */
    public int unconverged() {
        return trials.size() - count(Fit.Status.CONVERGED) - count(Fit.Status.NO_SIGNAL);
    }

    @Override
    public String toString() {
        String theory = Double.isNaN(theory(View.FIRST))
                ? "no theory"
                : String.format(Locale.ROOT, "theory %.4g and %.4g", theory(View.FIRST), theory(View.SECOND));
        return "alpha = P/N1 = " + alpha() + ": errors " + error(View.FIRST) + " and " + error(View.SECOND) + " ("
                + theory + "), " + unconverged() + " of " + trials.size() + " unconverged";
    }
}
