package org.mimax.fit.train;

import java.util.Arrays;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.data.Products;
import org.mimax.fit.linear.Decomposition;

/** With all components every regression is two thin products, and its leave-one-out predictions are exact. */
final class ExactSmoother implements Smoother {
    private final Decomposition whole;
    private final double[][] byComponent;
    private final double[][] shrinkage;
    private final LeaveOut leaveOut;

    ExactSmoother(Decomposition whole, double[][] byComponent, double[][] shrinkage, LeaveOut leaveOut) {
        this.whole = whole;
        this.byComponent = byComponent;
        this.shrinkage = shrinkage;
        this.leaveOut = leaveOut;
    }

    private static double[][] times(double[][] vectors, double[] factors) {
        return Each.row(vectors, own -> Dense.hadamard(own, factors));
    }

    private double[][] project(double[][] targets) {
        return Products.times(targets, whole.scores);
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
                    projected = project(targets);
                }
                coefficients = times(projected, shrinkage[ridge]);
                double[][] predictions = Products.times(coefficients, byComponent);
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
                block -> Products.times(times(block, roots), byComponent),
                values -> times(project(values), roots));
    }
}
