package org.mimax.simulation.learners;

import java.util.Arrays;
import java.util.List;
import org.mimax.api.Loss;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Interruption;

/**
 * The training objective of two perceptrons, as a function of both weight vectors in one array. At fixed gains only their
 * directions count. The fields are linear in the weights, so the values along one line need only one pass through the data.
 */
final class TrainingLoss {
    private final Loss loss;
    private final List<double[][]> rows;

    /** None where there is a ridge. */
    private final double[] gains;

    private final double ridge;

    // The point of the last gradient, a direction from it once one is known, and the products of each with the rows.
    private double[] origin = {};
    private double[][] atOrigin = {};
    private double[] direction = {};
    private double[][] alongDirection = {};

    TrainingLoss(Loss loss, List<double[][]> rows, double[] gains, double ridge) {
        this.loss = loss;
        this.rows = rows;
        this.gains = gains;
        this.ridge = ridge;
    }

    boolean hasRidge() {
        return gains.length == 0;
    }

    double[] part(double[] weights, int view) {
        int cut = rows.get(0)[0].length;
        return view == 0 ? Arrays.copyOf(weights, cut) : Arrays.copyOfRange(weights, cut, weights.length);
    }

    private double[][] products(double[] weights) {
        return new double[][] {Dense.times(rows.get(0), part(weights, 0)), Dense.times(rows.get(1), part(weights, 1))};
    }

    /** The factor from w·x to the field. */
    private double scale(double[] weights, int view) {
        double[] own = part(weights, view);
        return hasRidge() ? 1 / Math.sqrt(own.length) : gains[view] / Math.sqrt(Dense.dot(own, own));
    }

    /** The weights must lie on one line through those of the last gradient. */
    double value(double[] weights) {
        double[] step = weights.clone();
        Dense.add(step, -1, origin);
        if (direction.length == 0 || Dense.dot(direction, direction) == 0) {
            direction = step;
            alongDirection = products(step);
        }
        double distance = Dense.dot(step, direction) / (Dense.dot(direction, direction) + Double.MIN_NORMAL);
        double scale1 = scale(weights, 0);
        double scale2 = scale(weights, 1);
        double sum = ridge * Dense.dot(weights, weights) / 2;
        for (int i = 0; i < atOrigin[0].length; i++) {
            sum += loss.value(
                    scale1 * (atOrigin[0][i] + distance * alongDirection[0][i]),
                    scale2 * (atOrigin[1][i] + distance * alongDirection[1][i]));
        }
        return sum;
    }

    double[] gradient(double[] weights) {
        Interruption.check();
        origin = weights.clone();
        atOrigin = products(weights);
        direction = new double[0];
        double[] scales = {scale(weights, 0), scale(weights, 1)};
        double[][] slopes = new double[2][atOrigin[0].length];
        for (int i = 0; i < slopes[0].length; i++) {
            Loss.Derivatives at = loss.derivatives(scales[0] * atOrigin[0][i], scales[1] * atOrigin[1][i]);
            slopes[0][i] = scales[0] * at.first();
            slopes[1][i] = scales[1] * at.second();
        }
        double[][] parts = new double[2][];
        for (int view = 0; view < 2; view++) {
            double[] own = part(weights, view);
            parts[view] = Dense.transposeTimes(rows.get(view), slopes[view]);
            Dense.add(parts[view], hasRidge() ? ridge : -Dense.dot(parts[view], own) / Dense.dot(own, own), own);
        }
        return Dense.joined(parts[0], parts[1]);
    }
}
