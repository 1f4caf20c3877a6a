package org.mimax.simulation.learners.amp;

import java.util.Arrays;
import java.util.List;
import org.mimax.api.Prior;
import org.mimax.data.Dense;

/** Weights from a mixture of Gaussians and single values. For ±1 it is tanh B. */
record MixtureDenoiser(List<Prior.Component> components) implements Denoiser {
    @Override
    public Posterior denoise(double precision, double[][] drive) {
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
