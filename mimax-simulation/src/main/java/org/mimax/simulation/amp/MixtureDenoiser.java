package org.mimax.simulation.amp;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.mimax.api.Prior;
import org.mimax.api.internal.Dense;
import org.mimax.numerics.Roots;

/** Weights from a mixture of Gaussians and single values. For ±1 it is tanh B. */
record MixtureDenoiser(List<Prior.Component> components) implements Denoiser {
    /**
     * A class does not depend on the length of the weights, so with a mass at 0 they could all drain into it. Their mean
     * square is therefore kept this close to the teacher's 1, by a shift of A.
     */
    private static final double SLACK = 0.05;

    @Override
    public Posterior denoise(double[][] matrix, double[][] drive) {
        double precision = matrix[0][0];
        Posterior free = posterior(precision, drive);
        double square = meanSquare(free);
        if (!(Math.abs(square - 1) > SLACK)) {
            return free;
        }
        double target = square < 1 ? 1 - SLACK : 1 + SLACK;
        DoubleUnaryOperator excess = shifted -> meanSquare(posterior(shifted, drive)) - target;
        double widest =
                components.stream().mapToDouble(Prior.Component::variance).max().orElse(0);
        double far = precision;
        boolean reached = false;
        // The mean square falls with A, and a component of variance v ends at A = −1/v.
        for (double step = 1; !reached && step < 1e12; step *= 2) {
            far = square > 1 ? far + step : Math.max(far - step, (far - 1 / widest) / 2);
            reached = excess.applyAsDouble(far) * (square - 1) <= 0;
        }
        return reached
                ? posterior(Roots.between(excess, Math.min(precision, far), Math.max(precision, far)), drive)
                : free;
    }

    private static double meanSquare(Posterior posterior) {
        double[] means = posterior.means[0];
        return posterior.covariance[0][0] + Dense.dot(means, means) / means.length;
    }

    /** The plain posterior, whatever its length. */
    Posterior posterior(double precision, double[][] drive) {
        double[] heights = components.stream()
                .mapToDouble(c -> StrictMath.log(c.probability()) - StrictMath.log1p(precision * c.variance()) / 2)
                .toArray();
        double[] means = new double[drive[0].length];
        double[] logWeights = new double[heights.length];
        double variance = 0;
        for (int j = 0; j < means.length; j++) {
            double b = drive[0][j];
            Arrays.setAll(logWeights, k -> {
                Prior.Component c = components.get(k);
                return heights[k]
                        + (b * b * c.variance() + c.mean() * (2 * b - precision * c.mean()))
                                / (2 * (1 + precision * c.variance()));
            });
            double largest = logWeights[Dense.largest(logWeights)];
            double total = 0;
            double square = 0;
            for (int k = 0; k < heights.length; k++) {
                Prior.Component c = components.get(k);
                double weight = StrictMath.exp(logWeights[k] - largest);
                double mean = (c.mean() + b * c.variance()) / (1 + precision * c.variance());
                total += weight;
                means[j] += weight * mean;
                square += weight * (mean * mean + c.variance() / (1 + precision * c.variance()));
            }
            means[j] /= total;
            variance += Math.max(0, square / total - means[j] * means[j]) / means.length;
        }
        return new Posterior(new double[][] {means}, variance);
    }

    @Override
    public boolean isDiscrete() {
        return components.stream().allMatch(component -> component.variance() == 0);
    }
}
