package org.mimax.numerics.committee;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.hipparchus.random.SobolSequenceGenerator;
import org.mimax.api.internal.Dense;
import org.mimax.numerics.functions.GaussLegendre;
import org.mimax.numerics.functions.Normal;

/**
 * A quadrature for the differences of K independent standard normals. A node is the fields less their median, and the
 * rule is exact for an input whose median is at 0. Those are the only inputs in doubt as q → 1.
 */
public final class Contrasts {
    /** The longest gap that matters. */
    private static final double LONGEST = 10;

    final int units;
    final double[][] fields;

    /** They add up to 1. */
    final double[] weights;

    /** @param atZero the weights for a median at 0 */
    private Contrasts(double[][] fields, double[] atZero) {
        this.fields = fields;
        units = fields[0].length;
        double density = Math.sqrt(units);
        for (int j = 1; j <= units / 2; j++) {
            density *= (2 * j - 1.0) / (2 * j);
        }
        // How much likelier a node is with its median anywhere than with its median at 0.
        double[] odds = Dense.scaled(
                Arrays.stream(fields)
                        .mapToDouble(node -> Math.exp(units * Math.pow(Dense.mean(node), 2) / 2))
                        .toArray(),
                density);
        // Their mean must be 1, which makes them a control variate.
        double mean = Dense.dot(atZero, odds);
        double variance = Dense.dot(Dense.hadamard(atZero, odds), odds) - mean * mean;
        weights = new double[odds.length];
        Arrays.setAll(weights, i -> atZero[i] * odds[i] * (1 + (1 - mean) * (odds[i] - mean) / variance));
    }

    /** For three units: Gauss–Legendre in both gaps, with the nodes crowded where two fields tie. */
    public static Contrasts ofThree(int perGap) {
        GaussLegendre rule = new GaussLegendre(perGap);
        double[] gaps = new double[perGap];
        double[] masses = new double[perGap];
        Arrays.setAll(gaps, i -> LONGEST * Math.pow(rule.node(i), 3));
        Arrays.setAll(masses, i -> rule.weight(i) * 3 * gaps[i] / rule.node(i) * 2 * Normal.density(gaps[i]));
        double[][] fields = new double[perGap * (perGap + 1) / 2][];
        double[] weights = new double[fields.length];
        for (int i = 0, node = 0; i < perGap; i++) {
            for (int j = 0; j <= i; j++, node++) {
                // A node stands for its mirror image too.
                fields[node] = new double[] {0, gaps[i], -gaps[j]};
                weights[node] = masses[i] * masses[j] * (i == j ? 1 : 2);
            }
        }
        return new Contrasts(fields, weights);
    }

    /**
     * Sobol points for the sorted fields, those next to the median first.
     *
     * @param points a power of 2
     * @param seed rules with different seeds are independent
     */
    public static Contrasts sampled(int units, int points, long seed) {
        Random random = new Random(seed); // its algorithm is fixed by the specification
        int[] shifts =
                IntStream.range(1, units).map(k -> random.nextInt(points)).toArray();
        SobolSequenceGenerator sobol = new SobolSequenceGenerator(units - 1);
        double[][] fields = new double[points][units];
        for (double[] node : fields) {
            double[] point = sobol.nextVector();
            double[] beyond = {0.5, 0.5};
            for (int k = 0; k < point.length; k++) {
                double uniform = (((int) (point[k] * points) ^ shifts[k]) + 0.5) / points;
                int left = units / 2 - k / 2;
                beyond[k % 2] *= Math.pow(uniform, 1.0 / left);
                node[k + 1] = (k % 2 == 0 ? 1 : -1) * Normal.threshold(beyond[k % 2]);
            }
        }
        double[] weights = new double[points];
        Arrays.fill(weights, 1.0 / points);
        return new Contrasts(fields, weights);
    }
}
