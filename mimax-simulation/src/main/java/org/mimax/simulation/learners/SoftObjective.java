package org.mimax.simulation.learners;

import org.mimax.api.View;
import org.mimax.api.internal.Dense;
import org.mimax.data.ContingencyTable;
import org.mimax.data.Each;
import org.mimax.data.Products;

/** Eq. (1), or the plain agreement, of two soft outputs. Each is a row of probabilities over the pairs for each class. */
public final class SoftObjective {
    private final double[][] first;
    private final double[][] second;
    private final ContingencyTable joint;
    private final boolean agreement;

    public SoftObjective(double[][] first, double[][] second, boolean agreement) {
        this.first = first;
        this.second = second;
        this.agreement = agreement;
        joint = new ContingencyTable(Each.row(first, row -> Dense.times(second, row)));
    }

    /** The probabilities of a network's outputs z: logistic for one, and softmax for several. */
    public static double[][] probabilities(double[][] outputs) {
        int count = outputs[0].length;
        if (outputs.length == 1) {
            double[] yes = Each.value(outputs[0], z -> 1 / (1 + StrictMath.exp(-z)));
            return new double[][] {Each.value(yes, p -> 1 - p), yes};
        }
        double[][] probabilities = new double[outputs.length][count];
        for (int i = 0; i < count; i++) {
            double largest = outputs[0][i];
            for (double[] output : outputs) {
                largest = output[i] > largest ? output[i] : largest;
            }
            double total = 0;
            for (int c = 0; c < outputs.length; c++) {
                probabilities[c][i] = StrictMath.exp(outputs[c][i] - largest);
                total += probabilities[c][i];
            }
            for (double[] row : probabilities) {
                row[i] /= total;
            }
        }
        return probabilities;
    }

    public double value() {
        return agreement ? joint.agreement() : joint.information();
    }

    /** The derivative in one network's outputs z. */
    public double[][] gradient(View view) {
        boolean isFirst = view.equals(View.FIRST);
        double[][] own = isFirst ? first : second;
        int classes = own.length;
        double[][] rewards = new double[classes][classes];
        for (int a = 0; a < classes; a++) {
            for (int b = 0; b < classes; b++) {
                rewards[a][b] = (agreement ? (a == b ? 1.0 : 0) : isFirst ? joint.logRatio(a, b) : joint.logRatio(b, a))
                        / own[0].length;
            }
        }
        double[][] gradient = Products.times(rewards, isFirst ? second : first);
        for (int i = 0; i < own[0].length; i++) {
            double mean = 0;
            for (int c = 0; c < classes; c++) {
                mean += own[c][i] * gradient[c][i];
            }
            for (int c = 0; c < classes; c++) {
                gradient[c][i] = own[c][i] * (gradient[c][i] - mean);
            }
        }
        return classes == 2 ? new double[][] {gradient[1]} : gradient;
    }
}
