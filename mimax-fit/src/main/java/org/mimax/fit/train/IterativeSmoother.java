package org.mimax.fit.train;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.data.Products;
import org.mimax.fit.linear.Basis;
import org.mimax.fit.linear.Decomposition;
import org.mimax.fit.linear.DenseMatrix;
import org.mimax.fit.linear.LeadingComponents;
import org.mimax.fit.linear.Matrix;

/**
 * For a view that is too large to decompose. Conjugate gradients solve the regression on all its columns, with the
 * leading components as their preconditioner. A row's own target is taken out of its prediction exactly along those
 * components. Along the tail, it is taken out in proportion to the row's squared length there; the factor is the one at
 * which random targets no longer predict themselves.
 */
final class IterativeSmoother implements Smoother {
    private final Matrix features;
    private final double unit;
    private final LeadingComponents leading;
    private final LeaveOut ofLeading;

    /** The product with what the tail adds to X Xᵀ on its diagonal, or within the groups. */
    private final UnaryOperator<double[][]> ofTail;

    private final double[][] probes;
    private final Map<Integer, Double> factors = new ConcurrentHashMap<>();

    /** The last argument removes the covariates from centred targets. */
    IterativeSmoother(
            Decomposition.Tail tail,
            LeaveOut ofLeading,
            Optional<List<int[]>> groups,
            UnaryOperator<double[][]> beyondCovariates) {
        features = tail.features();
        unit = tail.unit();
        leading = tail.leading();
        this.ofLeading = ofLeading;
        Matrix head = new DenseMatrix(Dense.transpose(leading.coordinates));
        double[] lengths = features.squaredLengths();
        Dense.add(lengths, -1, head.squaredLengths());
        ofTail = values -> groups.map(
                        all -> plus(features.withinGroups(all, values), -1, head.withinGroups(all, values)))
                .orElseGet(() -> Each.row(values, own -> Dense.hadamard(own, lengths)));
        int count = Math.max(Tuning.LEAST_PROBES, Tuning.PROBE_VALUES / features.rows());
        probes = beyondCovariates.apply(
                Posteriors.standardise(Basis.gaussians(count, features.rows(), new SplittableRandom(1))));
    }

    /** A + factor B. */
    private static double[][] plus(double[][] a, double factor, double[][] b) {
        double[][] sum = Each.row(a, double[]::clone);
        IntStream.range(0, sum.length).forEach(c -> Dense.add(sum[c], factor, b[c]));
        return sum;
    }

    private static double dot(double[][] a, double[][] b) {
        return IntStream.range(0, a.length)
                .mapToDouble(c -> Dense.dot(a[c], b[c]))
                .sum();
    }

    /** About (XᵀX + penalty) to a power, as if all of the tail were as large as the last leading component. */
    private double[][] power(double[][] vectors, double penalty, double power) {
        double ofRest = Math.pow(leading.values[leading.values.length - 1] + penalty, power);
        double[] beyond = Each.value(leading.values, e -> Math.pow(e + penalty, power) - ofRest);
        double[][] along = Each.row(vectors, own -> Dense.hadamard(Dense.times(leading.directions, own), beyond));
        return plus(Products.times(along, leading.directions), ofRest, vectors);
    }

    @Override
    public Regression regression() {
        return new Solver();
    }

    /** Each regression starts from the last one's weights. All targets take the same steps, as one long vector. */
    private final class Solver implements Regression {
        private double[][] weights = {};
        private double[][] fitted = {};

        private void solve(double[][] targets, double penalty) {
            if (weights.length == 0) {
                weights = new double[targets.length][features.width()];
                fitted = new double[targets.length][features.rows()];
            }
            double[][] direction = weights;
            double before = Double.POSITIVE_INFINITY;
            double gain;
            do {
                double[][] residual = plus(features.transposeTimes(plus(targets, -1, fitted)), -penalty, weights);
                double[][] steepest = power(residual, penalty, -1);
                double size = dot(residual, steepest);
                if (size <= 0) {
                    return;
                }
                direction = plus(steepest, size / before, direction);
                before = size;
                double[][] image = features.times(direction);
                double step = size / (dot(image, image) + penalty * dot(direction, direction));
                weights = plus(weights, step, direction);
                fitted = plus(fitted, step, image);
                gain = step * size;
            } while (gain > Tuning.SOLVED * (dot(fitted, fitted) + penalty * dot(weights, weights)));
        }

        /** The predictions as the leading components alone would correct them. */
        private double[][] roughly(double[][] targets, int ridge) {
            solve(targets, unit * Tuning.RIDGES[ridge]);
            double[][] predictions = Each.row(fitted, double[]::clone);
            ofLeading.predict(predictions, targets, ridge);
            return predictions;
        }

        private double[][] tailTerm(double[][] targets) {
            return ofTail.apply(plus(targets, -1, fitted));
        }

        @Override
        public double[][] leaveOneOut(double[][] targets, int ridge) {
            return plus(roughly(targets, ridge), -factor(ridge), tailTerm(targets));
        }

        @Override
        public double[][] weights() {
            return weights;
        }
    }

    /** Threads may both find it, since one that held a lock could be handed the other's work by the pool. */
    private double factor(int ridge) {
        Double known = factors.get(ridge);
        if (known != null) {
            return known;
        }
        Solver solver = new Solver();
        double[][] predictions = solver.roughly(probes, ridge);
        double ofTerm = dot(probes, solver.tailTerm(probes));
        ofLeading.undoLeak(predictions, probes);
        // A tail that is nothing but rounding needs no correction.
        double factor = ofTerm > 1e-9 * unit * dot(probes, probes) ? Math.max(0, dot(probes, predictions) / ofTerm) : 0;
        factors.put(ridge, factor);
        return factor;
    }

    @Override
    public int weakest() {
        return Tuning.WEAKEST_ITERATED;
    }

    @Override
    public Root root(double ridge) {
        return new Root(
                features.width(),
                block -> features.times(power(block, unit * ridge, -0.5)),
                values -> power(features.transposeTimes(values), unit * ridge, -0.5));
    }
}
