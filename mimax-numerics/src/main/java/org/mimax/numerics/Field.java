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

    /** How many nodes carry weight; a multiple of four. */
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
        count = 4 * (int) Math.min(Grid.NODES / 4.0, Math.ceil((REACH / Math.sqrt(stepSquared) + 1) / 4));
    }

    /** The weights of the field's own Gaussian. The node at infinity takes the mass that lies beyond the grid. */
    double[] weights() {
        return gaussian(stepSquared, 1);
    }

    /** The derivatives of those weights with respect to the overlap's logit, ln Q². */
    double[] weightSlopes(double[] weights) {
        double[] slopes = new double[count];
        double total = 0;
        for (int i = 0; i < finiteNodes(); i++) {
            slopes[i] = weights[i] * (Grid.SQUARES[i] * stepSquared - 1) / 2;
            total += slopes[i];
        }
        if (count == Grid.NODES) {
            slopes[count - 1] = -total;
        }
        return slopes;
    }

    /** The weights of the Gaussian times exp(−t²), normalised: a Gaussian of variance q/(1 + q). */
    double[] narrowWeights() {
        return gaussian(narrowStepSquared(), 0);
    }

    /**
     * The mean of some values under the narrow Gaussian.
     *
     * @param slope its derivative with respect to the overlap's logit, at fixed values
     */
    record Mean(double value, double slope) {}

    Mean narrowMean(double[] narrowWeights, double[] values) {
        double mean = 0;
        double secondMoment = 0;
        for (int i = 0; i < values.length; i++) {
            double term = narrowWeights[i] * values[i];
            mean += term;
            secondMoment += term * Grid.SQUARES[i];
        }
        return new Mean(mean, (secondMoment * narrowStepSquared() - mean) / 2 * complement / (1 + overlap));
    }

    /** The derivative of arcsin q with respect to the logit of q. */
    double angleSlope() {
        return overlap * Math.sqrt(complement / (1 + overlap));
    }

    private double narrowStepSquared() {
        return grid.step * grid.step * (1 + overlap) / overlap;
    }

    private int finiteNodes() {
        return Math.min(count, Grid.NODES - 1);
    }

    /** The ratios of neighbouring weights form a geometric series, so one exponential gives them all. */
    private double[] gaussian(double squaredStep, double massToFill) {
        double[] weights = new double[count];
        double ratio = Math.exp(-squaredStep / 2);
        double ratioOfRatios = ratio * ratio;
        weights[0] = DENSITY_AT_ZERO * Math.sqrt(squaredStep);
        double total = weights[0];
        double weight = 2 * weights[0]; // the nodes at t and -t are one
        for (int i = 1; i < finiteNodes(); i++) {
            weight *= ratio;
            ratio *= ratioOfRatios;
            weights[i] = weight;
            total += weight;
        }
        if (count == Grid.NODES) {
            weights[count - 1] = Math.max(0, massToFill - total);
        }
        return weights;
    }
}
