package org.mimax.fit.search;

import java.util.Arrays;
import org.mimax.data.Dense;

/** Soft classes: a row for each class, over all things. That way every loop runs along the things, and is vectorised. */
public final class Soft {
    /** The share of the things on which a view says nothing about the class. It keeps one sure view from overruling all others. */
    public static final double OUTLIERS = 0.02;

    /** Keeps the share of an empty class above 0. */
    static final double LEAST_SHARE = 1e-4;

    private Soft() {}

    /** What a view's probability of a class multiplies that class's share by. */
    public static double evidence(double probability, double share) {
        return (1 - OUTLIERS) * probability / share + OUTLIERS;
    }

    static double[][] softmax(double[][] scores, double gain, double[] biases) {
        int count = scores[0].length;
        double[][] result = new double[scores.length][count];
        double[] largest = new double[count];
        Arrays.fill(largest, Double.NEGATIVE_INFINITY);
        for (int c = 0; c < scores.length; c++) {
            double[] own = result[c];
            double[] given = scores[c];
            double bias = biases[c];
            for (int i = 0; i < count; i++) {
                own[i] = gain * given[i] + bias;
                largest[i] = Math.max(largest[i], own[i]);
            }
        }
        for (double[] own : result) {
            for (int i = 0; i < count; i++) {
                own[i] = Math.exp(own[i] - largest[i]);
            }
        }
        normalise(result);
        return result;
    }

    /** Makes each thing's weights add up to 1, and returns what they added up to. */
    static double[] normalise(double[][] weights) {
        double[] totals = new double[weights[0].length];
        for (double[] own : weights) {
            Dense.add(totals, 1, own);
        }
        for (double[] own : weights) {
            for (int i = 0; i < totals.length; i++) {
                own[i] /= totals[i];
            }
        }
        return totals;
    }

    /** Centres each class, and scales all to unit variance together, in place. */
    static double[][] standardise(double[][] values) {
        double squares = 0;
        for (double[] own : values) {
            double mean = mean(own);
            for (int i = 0; i < own.length; i++) {
                own[i] -= mean;
            }
            squares += dot(own, own) / own.length / values.length;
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

    /** The likeliest class of each thing. */
    public static int[] hard(double[][] soft) {
        int[] classes = new int[soft[0].length];
        for (int c = 1; c < soft.length; c++) {
            for (int i = 0; i < classes.length; i++) {
                classes[i] = soft[c][i] > soft[classes[i]][i] ? c : classes[i];
            }
        }
        return classes;
    }

    public static double mean(double[] values) {
        double even = values.length % 2 == 0 ? 0 : values[values.length - 1];
        double odd = 0;
        for (int i = 0; i + 1 < values.length; i += 2) {
            even += values[i];
            odd += values[i + 1];
        }
        return (even + odd) / values.length;
    }

    /** Four sums side by side, since one would wait for each addition. */
    static double dot(double[] a, double[] b) {
        double s0 = 0;
        double s1 = 0;
        double s2 = 0;
        double s3 = 0;
        int i = 0;
        for (; i + 3 < a.length; i += 4) {
            s0 += a[i] * b[i];
            s1 += a[i + 1] * b[i + 1];
            s2 += a[i + 2] * b[i + 2];
            s3 += a[i + 3] * b[i + 3];
        }
        for (; i < a.length; i++) {
            s0 += a[i] * b[i];
        }
        return (s0 + s1) + (s2 + s3);
    }
}
