package org.mimax.fit.train;

import java.util.Arrays;
import org.mimax.api.internal.Dense;
import org.mimax.data.Cholesky;

/** The gain and the biases that turn a view's predictions F into probabilities: softmax(gain · F + biases). */
final class Calibration {
    double gain = 1;
    final double[] biases;

    Calibration(double[][] start) {
        biases = Arrays.stream(start)
                .mapToDouble(own -> Math.log(Dense.mean(own) + Tuning.LEAST_FIRST_SHARE))
                .toArray();
    }

    /** One limited Newton step towards given probabilities, for predictions that are yet to be divided by their size. */
    void improve(double[][] predictions, double size, double[][] softTargets) {
        int classes = biases.length;
        int count = predictions[0].length;
        double[][] p = Posteriors.softmax(predictions, gain / size, biases);
        double[] mean = new double[count];
        for (int c = 0; c < classes; c++) {
            Dense.add(mean, 1, Dense.hadamard(p[c], predictions[c]));
        }
        double[][] curvature = new double[classes + 1][classes + 1];
        double[] slope = new double[classes + 1];
        for (int c = 0; c < classes; c++) {
            double[] distance = predictions[c].clone();
            Dense.add(distance, -1, mean);
            double[] weighted = Dense.hadamard(p[c], distance);
            for (int other = 0; other < c; other++) {
                double shared = Dense.dot(p[c], p[other]);
                curvature[c][other] = curvature[other][c] = -shared;
                curvature[c][c] += shared;
                curvature[other][other] += shared;
            }
            curvature[c][c] += Tuning.BIAS_PENALTY;
            curvature[c][classes] = curvature[classes][c] = count * Dense.mean(weighted) / size;
            curvature[classes][classes] += Dense.dot(weighted, distance) / (size * size);
            slope[c] = count * (Dense.mean(softTargets[c]) - Dense.mean(p[c])) - Tuning.BIAS_PENALTY * biases[c];
            slope[classes] += (Dense.dot(softTargets[c], predictions[c]) - Dense.dot(p[c], predictions[c])) / size;
        }
        curvature[classes][classes] += Tuning.GAIN_PENALTY;
        slope[classes] -= Tuning.GAIN_PENALTY * gain;
        double[] step = Cholesky.solve(curvature, slope);
        double longest = Arrays.stream(step, 0, classes).map(Math::abs).max().orElse(0) / 2;
        double limit = Math.max(1, Math.max(longest, Math.abs(step[classes]) / (1 + gain / 2)));
        gain = Math.max(0, gain + step[classes] / limit);
        Dense.add(biases, 1 / limit, step);
    }
}
