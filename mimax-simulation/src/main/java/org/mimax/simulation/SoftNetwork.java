package org.mimax.simulation;

import java.util.Arrays;
import java.util.List;

/** A perceptron or a committee with a differentiable output z, on fixed rows. Its units stay orthonormal. */
final class SoftNetwork {
    /** The gain of a committee's vote, whose variance is about 1. */
    private static final double OUTPUT_GAIN = 2;

    private final double[][] rows;
    private final double[][] units;

    /** The derivative of z in each unit's field, for each pair, at the last {@link #outputs}. */
    private final double[][] sensitivities;

    SoftNetwork(double[][] rows, double[][] units) {
        this.rows = rows;
        this.units = units;
        sensitivities = new double[units.length][rows.length];
    }

    /** z for each pair: the field times the gain for a perceptron, and a vote of tanh units for a committee. */
    double[] outputs(double gain) {
        if (units.length == 1) {
            Arrays.fill(sensitivities[0], gain);
            return Dense.scaled(Dense.times(rows, units[0]), gain);
        }
        double weight = OUTPUT_GAIN / Math.sqrt(units.length);
        double[] outputs = new double[rows.length];
        for (int k = 0; k < units.length; k++) {
            double[] fields = Dense.times(rows, units[k]);
            for (int i = 0; i < outputs.length; i++) {
                double tanh =
                        1 - 2 / (1 + StrictMath.exp(2 * gain * fields[i])); // several times faster than tanh itself
                outputs[i] += weight * tanh;
                sensitivities[k][i] = weight * gain * (1 - tanh * tanh);
            }
        }
        return outputs;
    }

    /** Passes a gradient in z back to the weights. */
    double[][] gradient(double[] byOutput) {
        double[][] gradient = new double[units.length][];
        for (int k = 0; k < units.length; k++) {
            double[] sensitivity = sensitivities[k];
            double[] byField = new double[rows.length];
            Arrays.setAll(byField, i -> byOutput[i] * sensitivity[i]);
            gradient[k] = Dense.transposeTimes(rows, byField);
        }
        return gradient;
    }

    /** A step of the given length along the part of the gradient that keeps the units orthonormal. */
    void ascend(double[] byOutput, double length) {
        double[][] gradient = gradient(byOutput);
        double[][] overlaps = Dense.product(gradient, Dense.transpose(units));
        double squared = 0;
        for (int k = 0; k < units.length; k++) {
            for (int l = 0; l < units.length; l++) {
                Dense.add(gradient[k], -(overlaps[k][l] + overlaps[l][k]) / 2, units[l]);
            }
            squared += Dense.dot(gradient[k], gradient[k]);
        }
        for (int k = 0; k < units.length && squared > 0; k++) {
            Dense.add(units[k], length * Math.sqrt(units.length) / Math.sqrt(squared), gradient[k]);
        }
        Dense.orthonormalise(units);
    }

    List<double[]> units() {
        return List.of(units);
    }
}
