package org.mimax.numerics;

/** The quadrature weights of one network's field t, a Gaussian of variance Q² = q/(1 − q). */
final class Field {
    /** Beyond this many deviations a Gaussian adds nothing to a sum of doubles. */
    private static final double REACH = 9.3;

    private static final double DENSITY_AT_ZERO = 1 / Math.sqrt(2 * Math.PI);

    /** Stands in for a complement of 0. It moves no result by more than 1e-140 and keeps every ratio finite. */
    private static final double LEAST_COMPLEMENT = 1e-290;

    final Grid grid;
    final double overlap;
    final double complement;

    /** The true overlap over the one integrated. It is below 1 only where every integral is linear in the overlap. */
    final double scale;

    /** How many nodes carry weight; always even. */
    final int count;

    /** The step in units of Q, squared. */
    private final double stepSquared;

    Field(double q, double oneMinusQ) {
        if (!(q >= 0 && oneMinusQ >= 0 && Math.abs(q + oneMinusQ - 1) <= 1e-12)) {
            throw new IllegalArgumentException(
                    "an overlap and its complement must be in [0, 1] and add up to 1, but were " + q + " and "
                            + oneMinusQ);
        }
        overlap = Math.max(q, Grid.LINEAR_BELOW);
        complement = Math.max(oneMinusQ, LEAST_COMPLEMENT);
        scale = q / overlap;
        grid = Grid.forOverlap(overlap);
        stepSquared = grid.step * grid.step * complement / overlap;
        count = 2 * (int) Math.min(Grid.NODES / 2.0, Math.ceil((REACH / Math.sqrt(stepSquared) + 1) / 2));
    }

    /** The weights of the field's own Gaussian. The node at infinity takes the mass that lies beyond the grid. */
    double[] weights() {
        double[] weights = gaussian(stepSquared);
        if (count == Grid.NODES) {
            weights[count - 1] = Math.max(0, 1 - sum(weights));
        }
        return weights;
    }

    /** The derivatives of those weights with respect to the overlap's logit, ln Q². */
    double[] weightSlopes(double[] weights) {
        double[] slopes = widening(weights, stepSquared, 1);
        if (count == Grid.NODES) {
            slopes[count - 1] = 0;
            slopes[count - 1] = -sum(slopes);
        }
        return slopes;
    }

    /** The weights of the Gaussian times exp(−t²), normalised: a Gaussian of variance q/(1 + q). */
    double[] narrowWeights() {
        return gaussian(narrowStepSquared());
    }

    /** The derivatives of those weights with respect to the overlap's logit. */
    double[] narrowWeightSlopes(double[] narrowWeights) {
        return widening(narrowWeights, narrowStepSquared(), complement / (1 + overlap));
    }

    /** Multiplies each weight by m², in place. */
    double[] timesMeanSquared(double[] weights) {
        for (int i = 0; i < weights.length; i++) {
            weights[i] *= grid.mean[i] * grid.mean[i];
        }
        return weights;
    }

    /** The derivative of arcsin q with respect to the logit of q. */
    double angleSlope() {
        return overlap * Math.sqrt(complement / (1 + overlap));
    }

    private double narrowStepSquared() {
        return grid.step * grid.step * (1 + overlap) / overlap;
    }

    /** The ratios of neighbouring weights form a geometric series, so one exponential gives them all. */
    private double[] gaussian(double squaredStep) {
        double[] weights = new double[count];
        double ratio = Math.exp(-squaredStep / 2);
        double ratioOfRatios = ratio * ratio;
        weights[0] = DENSITY_AT_ZERO * Math.sqrt(squaredStep);
        double weight = 2 * weights[0]; // the nodes at t and -t are one
        for (int i = 1; i < Math.min(count, Grid.NODES - 1); i++) {
            weight *= ratio;
            ratio *= ratioOfRatios;
            weights[i] = weight;
        }
        return weights;
    }

    private static double[] widening(double[] weights, double squaredStep, double logVarianceSlope) {
        double[] slopes = new double[weights.length];
        double node = 0;
        for (int i = 0; i < weights.length; i++, node++) {
            slopes[i] = weights[i] * (node * node * squaredStep - 1) * (logVarianceSlope / 2);
        }
        return slopes;
    }

    private static double sum(double[] values) {
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        return sum;
    }
}
