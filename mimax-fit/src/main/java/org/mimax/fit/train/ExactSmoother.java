package org.mimax.fit.train;

import java.util.Arrays;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.fit.linear.Decomposition;
import org.mimax.fit.linear.DenseMatrix;
import org.mimax.fit.linear.Matrix;

/** With all components every regression is two thin products, and its leave-one-out predictions are exact. */
final class ExactSmoother implements Smoother {
    private final Decomposition whole;
    private final Matrix scores;
    private final double[][] shrinkage;
    private final LeaveOut leaveOut;

    ExactSmoother(Decomposition whole, double[][] shrinkage, LeaveOut leaveOut) {
        this.whole = whole;
        scores = new DenseMatrix(whole.scores);
        this.shrinkage = shrinkage;
        this.leaveOut = leaveOut;
    }

    private static double[][] times(double[][] vectors, double[] factors) {
        return Each.row(vectors, own -> Dense.hadamard(own, factors));
    }

    @Override
    public Regression regression() {
        return new Regression() {
            private double[][] last = {};
            private double[][] projected = {};
            private double[][] coefficients = {};

            @Override
            public double[][] leaveOneOut(double[][] targets, int ridge) {
                if (!Arrays.deepEquals(targets, last)) {
                    last = Each.row(targets, double[]::clone);
                    projected = scores.transposeTimes(targets);
                }
                coefficients = times(projected, shrinkage[ridge]);
                double[][] predictions = scores.times(coefficients);
                leaveOut.predict(predictions, targets, ridge);
                return predictions;
            }

            @Override
            public double[][] weights() {
                return whole.weights.apply(coefficients);
            }
        };
    }

    @Override
    public Root root(double ridge) {
        double[] roots = Each.value(whole.eigenvalues, e -> Math.sqrt(e / (e + ridge)));
        return new Root(
                roots.length,
                block -> scores.times(times(block, roots)),
                values -> times(scores.transposeTimes(values), roots));
    }
}
