package org.mimax.numerics;

/** The quadrature weights of one network's field t, a Gaussian of variance Q² = q/(1 − q). */
final class FieldWeights {
    /** Beyond this many deviations a Gaussian adds nothing to a sum of doubles. */
    private static final double REACH = 9.3;

    private static final double DENSITY_AT_ZERO = 1 / Math.sqrt(2 * Math.PI);

    /** Stands in for a complement of 0. It moves no result by more than 1e-140 and keeps every ratio finite. */
    private static final double LEAST_COMPLEMENT = 1e-290;

    final TrapezoidGrid grid;
    private final double overlap;
    private final double complement;

    /** The true overlap over the one integrated. It is below 1 only where every integral is linear in the overlap. */
    final double scale;

    /** How many nodes carry weight; a multiple of four. */
    final int count;

    /** The step in units of Q, squared. */
    private final double stepSquared;

    FieldWeights(double q, double oneMinusQ) {
        if (!(q >= 0 && oneMinusQ >= 0 && Math.abs(q + oneMinusQ - 1) <= 1e-12)) {
            throw new IllegalArgumentException(
                    "an overlap and its complement must be in [0, 1] and add up to 1, but were " + q + " and "
                            + oneMinusQ);
        }
        overlap = Math.max(q, TrapezoidGrid.LINEAR_BELOW);
        complement = Math.max(oneMinusQ, LEAST_COMPLEMENT);
        scale = q / overlap;
        grid = TrapezoidGrid.forOverlap(overlap);
        stepSquared = grid.step * grid.step * complement / overlap;
        count = 4 * (int) Math.min(TrapezoidGrid.NODES / 4.0, Math.ceil((REACH / Math.sqrt(stepSquared) + 1) / 4));
    }

    /** The weight of each node. The node at infinity takes the mass that lies beyond the grid. */
    double[] weights() {
        double[] weights = new double[count];
        // The ratios of neighbouring weights form a geometric series, so one exponential gives them all.
        double ratio = Math.exp(-stepSquared / 2);
        double ratioOfRatios = ratio * ratio;
        weights[0] = DENSITY_AT_ZERO * Math.sqrt(stepSquared);
        double total = weights[0];
        double weight = 2 * weights[0]; // the nodes at t and -t are one
        for (int i = 1; i < finiteNodes(); i++) {
            weight *= ratio;
            ratio *= ratioOfRatios;
            weights[i] = weight;
            total += weight;
        }
        if (count == TrapezoidGrid.NODES) {
            weights[count - 1] = Math.max(0, 1 - total);
        }
        return weights;
    }

    /** The derivatives of those weights with respect to the overlap's logit, ln Q². */
    double[] weightSlopes(double[] weights) {
        double[] slopes = new double[count];
        double total = 0;
        for (int i = 0; i < finiteNodes(); i++) {
            slopes[i] = weights[i] * (TrapezoidGrid.SQUARES[i] * stepSquared - 1) / 2;
            total += slopes[i];
        }
        if (count == TrapezoidGrid.NODES) {
            slopes[count - 1] = -total;
        }
        return slopes;
    }

    /** The sum of values × weights × (t/Q)², from which the slope of their mean follows. */
    double secondMoment(double[] weights, double[] values) {
        double sum = 0;
        for (int i = 0; i < finiteNodes(); i++) {
            sum += weights[i] * values[i] * TrapezoidGrid.SQUARES[i];
        }
        return sum * stepSquared;
    }

    /** (1 − q)/(1 + q): the share of its variance that the Gaussian keeps when multiplied by exp(−t²). */
    double narrowing() {
        return complement / (1 + overlap);
    }

    /** The derivative of arcsin q with respect to the logit of q. */
    double angleSlope() {
        return overlap * Math.sqrt(narrowing());
    }

    private int finiteNodes() {
        return Math.min(count, TrapezoidGrid.NODES - 1);
    }
}
