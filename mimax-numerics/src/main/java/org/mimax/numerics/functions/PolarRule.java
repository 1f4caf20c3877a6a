package org.mimax.numerics.functions;

/**
 * A rule for the mean of an even function of two standard normal numbers that changes fastest across the axes and the diagonals.
 * It has n Gauss–Legendre angles in each octant and 2n radii, and a sinh map crowds both towards the axes.
 */
public final class PolarRule {
    private static final double RADIUS = 8.5;
    private static final Cache<Integer, GaussLegendre> RULES = new Cache<>();

    /** The angles from an axis, within one octant. */
    public final double[] angles;

    public final double[] radii;

    /** The products of these add up to 1. */
    public final double[] angleWeights;

    public final double[] radiusWeights;

    /** For a function that changes over a distance of 1/sharpness from the axes. */
    public PolarRule(int n, double sharpness) {
        angles = new double[n];
        angleWeights = new double[n];
        radii = new double[2 * n];
        radiusWeights = new double[2 * n];
        fill(angles, angleWeights, Math.PI / 4, 1 / sharpness);
        fill(radii, radiusWeights, RADIUS, 4 / Math.sqrt(sharpness));
        for (int k = 0; k < n; k++) {
            angleWeights[k] /= Math.PI / 4;
        }
        for (int k = 0; k < 2 * n; k++) {
            radiusWeights[k] *= radii[k] * Math.exp(-radii[k] * radii[k] / 2);
        }
    }

    private static void fill(double[] nodes, double[] weights, double end, double scale) {
        GaussLegendre rule = RULES.get(nodes.length, () -> new GaussLegendre(nodes.length));
        double span = Math.log(end / scale + Math.hypot(1, end / scale));
        for (int k = 0; k < nodes.length; k++) {
            nodes[k] = scale * Math.sinh(span * rule.node(k));
            weights[k] = rule.weight(k) * span * Math.hypot(scale, nodes[k]);
        }
    }
}
