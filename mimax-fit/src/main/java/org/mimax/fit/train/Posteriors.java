package org.mimax.fit.train;

import java.util.Arrays;
import java.util.List;
import org.mimax.api.internal.Dense;

/**
 * Class probabilities in training: a row for each class, over all samples. That way every loop runs along the samples, and is vectorised. Each
 * such loop has a method of its own, since half of a short fit's time goes to the JIT, which is slow on nested loops.
 */
final class Posteriors {
    private Posteriors() {}

    /** The class probabilities from the shares and several views' probabilities, before they are normalised. */
    static double[][] weights(double[] shares, List<double[][]> views) {
        double[][] weights = new double[shares.length][views.get(0)[0].length];
        for (int c = 0; c < shares.length; c++) {
            Arrays.fill(weights[c], shares[c]);
            for (double[][] view : views) {
                weights[c] = Dense.hadamard(weights[c], evidence(view[c], shares[c]));
            }
        }
        return weights;
    }

    /** What a view's probabilities of a class multiply that class's share by. */
    static double[] evidence(double[] probabilities, double share) {
        return shifted(probabilities, (1 - Tuning.OUTLIERS) / share, Tuning.OUTLIERS);
    }

    /** factor · values + offset. */
    static double[] shifted(double[] values, double factor, double offset) {
        double[] result = new double[values.length];
        for (int i = 0; i < result.length; i++) {
            result[i] = factor * values[i] + offset;
        }
        return result;
    }

    static double[][] softmax(double[][] scores, double gain, double[] biases) {
        double[][] result = new double[scores.length][];
        Arrays.setAll(result, c -> shifted(scores[c], gain, biases[c]));
        double[] largest = result[0].clone();
        for (double[] own : result) {
            raise(largest, own);
        }
        for (double[] own : result) {
            exponentiate(own, largest);
        }
        normalise(result);
        return result;
    }

    private static void raise(double[] largest, double[] values) {
        for (int i = 0; i < largest.length; i++) {
            largest[i] = Math.max(largest[i], values[i]);
        }
    }

    private static void exponentiate(double[] values, double[] largest) {
        for (int i = 0; i < values.length; i++) {
            values[i] = Math.exp(values[i] - largest[i]);
        }
    }

    /** Makes each sample's weights add up to 1, and returns what they added up to. */
    static double[] normalise(double[][] weights) {
        double[] totals = new double[weights[0].length];
        for (double[] own : weights) {
            Dense.add(totals, 1, own);
        }
        for (double[] own : weights) {
            Dense.divide(own, totals);
        }
        return totals;
    }

    /** Centres each class, and scales all to unit variance together, in place. */
    static double[][] standardise(double[][] values) {
        double squares = 0;
        for (int c = 0; c < values.length; c++) {
            values[c] = shifted(values[c], 1, -Dense.mean(values[c]));
            squares += Dense.dot(values[c], values[c]) / values[c].length / values.length;
        }
        double factor = 1 / (Math.sqrt(squares) + 1e-12);
        Arrays.setAll(values, c -> Dense.scaled(values[c], factor));
        return values;
    }

    static double[][] oneHot(int[] classes, int count) {
        double[][] result = new double[count][classes.length];
        for (int i = 0; i < classes.length; i++) {
            result[classes[i]][i] = 1;
        }
        return result;
    }

    /** The likeliest class of each sample. */
    static int[] likeliest(double[][] soft) {
        int[] classes = new int[soft[0].length];
        for (int c = 1; c < soft.length; c++) {
            for (int i = 0; i < classes.length; i++) {
                classes[i] = soft[c][i] > soft[classes[i]][i] ? c : classes[i];
            }
        }
        return classes;
    }
}
