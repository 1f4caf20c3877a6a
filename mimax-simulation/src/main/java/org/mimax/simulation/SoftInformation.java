package org.mimax.simulation;

import org.mimax.api.View;
import org.mimax.api.internal.Range;
import org.mimax.simulation.learners.SoftObjective;

/**
 * Becker and Hinton's objective: eq. (1) for two outputs that are +1 with the probability logistic(z). Use it to train
 * networks of your own, by passing its gradient back through them. Immutable.
 */
public final class SoftInformation {
    private final SoftObjective objective;
    private final int pairs;

    private SoftInformation(double[] first, double[] second) {
        double[][] one = SoftObjective.probabilities(new double[][] {first});
        objective = new SoftObjective(one, SoftObjective.probabilities(new double[][] {second}), false);
        pairs = first.length;
    }

    /**
     * The objective for one batch.
     *
     * @param first the first network's z for each pair
     * @param second the second network's z for the same pairs
     * @return the objective
     * @throws IllegalArgumentException if there are no pairs, the lengths differ, or a value is NaN or infinite
     */
    public static SoftInformation of(double[] first, double[] second) {
        Range.of("pairs", 1, 2e9).check(first.length);
        PairedData.checkRow(first, first.length, () -> "the first network's z");
        PairedData.checkRow(second, first.length, () -> "the second network's z");
        return new SoftInformation(first, second);
    }

    /** {@return the mutual information, in nats} */
    public double value() {
        return objective.value();
    }

    /**
     * The gradient of the value.
     *
     * @param view which network
     * @return the derivative with respect to its z, for each pair
     */
    public double[] gradient(View view) {
        return objective.gradient(view)[0];
    }

    @Override
    public String toString() {
        return "soft mutual information of " + value() + " nats on " + pairs + " pairs";
    }
}
