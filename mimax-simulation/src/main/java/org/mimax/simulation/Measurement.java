package org.mimax.simulation;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.mimax.api.CurvePoint;
import org.mimax.api.View;

/** What an {@link Experiment} measured at one α. Every trial counts in the errors, however it ended. Immutable. */
public final class Measurement {
    private final int pairs;
    private final int inputs1;
    private final List<Trial> trials;
    private final Map<View, DoubleUnaryOperator> theories;

    Measurement(int pairs, int inputs1, List<Trial> trials, Map<View, DoubleUnaryOperator> theories) {
        this.pairs = pairs;
        this.inputs1 = inputs1;
        this.trials = List.copyOf(trials);
        this.theories = theories;
    }

    /** {@return P/N₁ for the whole number of pairs that was used} */
    public double alpha() {
        return (double) pairs / inputs1;
    }

    /** {@return the number of pairs in each trial} */
    public int pairs() {
        return pairs;
    }

    /**
     * The measured error of eq. (7).
     *
     * @param view which network
     * @return its mean over the trials
     */
    public Estimate error(View view) {
        return new Estimate(
                trials.stream().mapToDouble(trial -> trial.error(view)).toArray());
    }

    /**
     * The error that the learner is compared with, as in {@link Learner#theory}.
     *
     * @param view which network
     * @return the theory's value at this α
     */
    public double theory(View view) {
        return Objects.requireNonNull(theories.get(view)).applyAsDouble(alpha());
    }

    /** {@return ln Z per N₁, to compare with {@link CurvePoint#logZ()}; empty unless every trial estimated it} */
    public Optional<Estimate> logZ() {
        double[] values = trials.stream()
                .flatMapToDouble(trial -> trial.logZ().stream())
                .map(total -> total / inputs1)
                .toArray();
        return values.length == trials.size() ? Optional.of(new Estimate(values)) : Optional.empty();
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
        return String.format(
                Locale.ROOT,
                "alpha = P/N1 = %s: errors %s and %s (theory %.4g and %.4g), %d of %d unconverged",
                alpha(),
                error(View.FIRST),
                error(View.SECOND),
                theory(View.FIRST),
                theory(View.SECOND),
                unconverged(),
                trials.size());
    }
}
