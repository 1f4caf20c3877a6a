package org.mimax.simulation;

import java.util.Arrays;
import org.mimax.api.Range;
import org.mimax.api.View;

/**
 * Becker and Hinton's objective: eq. (1) for two outputs that are +1 with the probability logistic(z). Use it to train
 * networks of your own, by passing its gradient back through them. Immutable.
 */
public final class SoftInformation {
    private final double[] first;
    private final double[] second;
    private final JointOutputs outputs;

    private SoftInformation(double[] first, double[] second) {
        this.first = first;
        this.second = second;
        double[][] joint = new double[2][2];
        for (int i = 0; i < first.length; i++) {
            for (int a = 0; a < 2; a++) {
                double share = (a == 1 ? first[i] : 1 - first[i]) / first.length;
                joint[a][0] += share * (1 - second[i]);
                joint[a][1] += share * second[i];
            }
        }
        outputs = new JointOutputs(joint);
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
        return new SoftInformation(logistic(first), logistic(second));
    }

    private static double[] logistic(double[] values) {
        return Arrays.stream(values).map(z -> 1 / (1 + StrictMath.exp(-z))).toArray();
    }

    /** {@return the mutual information, in nats} */
    public double value() {
        return outputs.information();
    }

    /**
     * The gradient of the value.
     *
     * @param view which network
     * @return the derivative with respect to its z, for each pair
     */
    public double[] gradient(View view) {
        boolean isFirst = view.equals(View.FIRST);
        double[] own = isFirst ? first : second;
        double[] partner = isFirst ? second : first;
        double mixedOn = isFirst ? outputs.logRatio(1, 0) : outputs.logRatio(0, 1);
        double mixedOff = isFirst ? outputs.logRatio(0, 1) : outputs.logRatio(1, 0);
        double ifPartnerOn = outputs.logRatio(1, 1) - mixedOff;
        double ifPartnerOff = mixedOn - outputs.logRatio(0, 0);
        double[] gradient = new double[own.length];
        Arrays.setAll(
                gradient,
                i -> own[i] * (1 - own[i]) * (partner[i] * ifPartnerOn + (1 - partner[i]) * ifPartnerOff) / own.length);
        return gradient;
    }

    @Override
    public String toString() {
        return "soft mutual information of " + value() + " nats on " + first.length + " pairs";
    }
}
