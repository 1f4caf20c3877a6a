package org.mimax.examples;

import java.util.Arrays;
import java.util.Random;

/** The network of {@link StereoShift}: tanh units and a linear output on a fixed batch, trained by Adam. */
final class TwoLayerNetwork {
    private static final double RATE = 0.02;
    private static final double DECAY = 0.3;
    private static final double MEAN_MEMORY = 0.9;
    private static final double SQUARE_MEMORY = 0.999;

    /** A row for each input and a column for each pair. */
    private final double[][] inputs;

    /** For each hidden unit its input weights, its bias and its output weight; last, the output's bias alone. */
    final double[][] parameters;

    private final double[][] hidden;
    private final double[][] meanGradient;
    private final double[][] meanSquare;
    private final int bias;
    private int steps;

    TwoLayerNetwork(double[][] inputs, int units, Random random) {
        this.inputs = inputs;
        bias = inputs.length;
        hidden = new double[units][inputs[0].length];
        parameters = zeros();
        meanGradient = zeros();
        meanSquare = zeros();
        for (int k = 0; k < units; k++) {
            Arrays.setAll(
                    parameters[k],
                    j -> random.nextGaussian() * (j < bias ? 0.5 : j == bias ? 1 : 1 / Math.sqrt(units)));
        }
    }

    private double[][] zeros() {
        double[][] zeros = new double[hidden.length + 1][bias + 2];
        zeros[hidden.length] = new double[1];
        return zeros;
    }

    /** The output z for each pair. */
    double[] outputs() {
        double[] outputs = new double[inputs[0].length];
        Arrays.fill(outputs, parameters[hidden.length][0]);
        for (int k = 0; k < hidden.length; k++) {
            double[] unit = hidden[k];
            Arrays.fill(unit, parameters[k][bias]);
            for (int j = 0; j < bias; j++) {
                add(unit, parameters[k][j], inputs[j]);
            }
            Arrays.setAll(unit, pair -> 1 - 2 / (1 + StrictMath.exp(2 * unit[pair]))); // tanh, but faster
            add(outputs, parameters[k][bias + 1], unit);
        }
        return outputs;
    }

    private static void add(double[] target, double factor, double[] values) {
        for (int i = 0; i < target.length; i++) {
            target[i] += factor * values[i];
        }
    }

    /** Passes a gradient in the last outputs back to the parameters. */
    double[][] gradient(double[] byOutput) {
        double[][] gradient = zeros();
        for (int k = 0; k < hidden.length; k++) {
            for (int pair = 0; pair < byOutput.length; pair++) {
                double activity = hidden[k][pair];
                double byField = byOutput[pair] * parameters[k][bias + 1] * (1 - activity * activity);
                for (int j = 0; j < bias; j++) {
                    gradient[k][j] += byField * inputs[j][pair];
                }
                gradient[k][bias] += byField;
                gradient[k][bias + 1] += byOutput[pair] * activity;
            }
        }
        gradient[hidden.length][0] = Arrays.stream(byOutput).sum();
        return gradient;
    }

    /** One step of Adam, with decoupled weight decay. */
    void ascend(double[] byOutput) {
        double[][] gradient = gradient(byOutput);
        steps++;
        for (int k = 0; k < gradient.length; k++) {
            for (int j = 0; j < gradient[k].length; j++) {
                meanGradient[k][j] += (1 - MEAN_MEMORY) * (gradient[k][j] - meanGradient[k][j]);
                meanSquare[k][j] += (1 - SQUARE_MEMORY) * (gradient[k][j] * gradient[k][j] - meanSquare[k][j]);
                double mean = meanGradient[k][j] / (1 - StrictMath.pow(MEAN_MEMORY, steps));
                double size = Math.sqrt(meanSquare[k][j] / (1 - StrictMath.pow(SQUARE_MEMORY, steps)));
                parameters[k][j] += RATE * (mean / (size + 1e-8) - DECAY * parameters[k][j]);
            }
        }
    }
}
