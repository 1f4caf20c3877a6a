package org.mimax.numerics;

import java.util.stream.IntStream;
import org.apache.commons.numbers.gamma.Erf;
import org.apache.commons.numbers.gamma.Erfc;

/**
 * The nodes of a trapezoid rule in the field t ≥ 0. The integrands are even and analytic in t, so the rule converges
 * geometrically. Each level halves the step, to follow a Gaussian that narrows as the overlap falls.
 */
final class TrapezoidGrid {
    /** The coarsest grid ends at t = 8.6, where erfc has fallen below rounding, and its last node stands at infinity. */
    static final int NODES = 48;

    /** Below this overlap the integrals are linear in it to rounding, so no finer grid is needed. */
    static final double LINEAR_BELOW = 0x1p-60;

    static final int LEVELS = 30;

    /** The square of each node's index. */
    static final double[] SQUARES =
            IntStream.range(0, NODES).mapToDouble(i -> (double) i * i).toArray();

    private static final double COARSEST_STEP = 3.0 / 16;

    /** A Gaussian at least this many steps wide is summed to rounding, its first two moments too. */
    private static final double STEPS_PER_DEVIATION = 1.6;

    private static final TrapezoidGrid[] GRIDS =
            IntStream.range(0, LEVELS).mapToObj(TrapezoidGrid::new).toArray(TrapezoidGrid[]::new);

    final int level;
    final double step;

    /** m = erf(t/√2) at each node. */
    final double[] mean = new double[NODES];

    /** 1 − m at each node. */
    final double[] meanComplement = new double[NODES];

    /** exp(−t²) at each node. */
    final double[] bell = new double[NODES];

    private TrapezoidGrid(int level) {
        this.level = level;
        step = Math.scalb(COARSEST_STEP, -level);
        for (int i = 0; i < NODES; i++) {
            double t = i < NODES - 1 ? i * step : Double.POSITIVE_INFINITY;
            bell[i] = Math.exp(-t * t);
            mean[i] = Erf.value(t / Math.sqrt(2));
            meanComplement[i] = Erfc.value(t / Math.sqrt(2));
        }
    }

    /** The coarsest grid that resolves an overlap's Gaussian times exp(−t²), whose variance is q/(1 + q). */
    static TrapezoidGrid forOverlap(double overlap) {
        double width = Math.sqrt(overlap / (1 + overlap)) / (STEPS_PER_DEVIATION * COARSEST_STEP);
        return GRIDS[Math.max(0, -Math.getExponent(width))];
    }
}
