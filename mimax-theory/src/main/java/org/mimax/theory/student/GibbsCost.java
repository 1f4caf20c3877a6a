package org.mimax.theory.student;

import org.mimax.numerics.functions.Normal;

/** M = −ln D, where D = exp(−β) + (1 − exp(−β)) × the probability that two students agree. */
final class GibbsCost extends PairCost {
    private final double beta;
    private final double contrast;

    // 1/√χ of each view.
    private final double precision1;
    private final double precision2;

    GibbsCost(double beta, double chi1, double chi2) {
        this.beta = beta;
        contrast = -Math.expm1(-beta);
        precision1 = 1 / Math.sqrt(chi1);
        precision2 = 1 / Math.sqrt(chi2);
    }

    @Override
    void at(double omega1, double omega2) {
        double t1 = omega1 * precision1;
        double t2 = omega2 * precision2;
        boolean agree = t1 * t2 > 0;
        // Where the views are sure to disagree, D and the densities would underflow. So all are multiplied by
        // exp(lift).
        double lift = agree ? 0 : Math.min(beta, Math.min(t1 * t1, t2 * t2) / 2);
        double drop = Math.exp(-lift);
        double density1 = Math.exp(lift - t1 * t1 / 2) / Math.sqrt(2 * Math.PI);
        double density2 = Math.exp(lift - t2 * t2 / 2) / Math.sqrt(2 * Math.PI);
        double tail1 = density1 * Normal.millsRatio(Math.abs(t1));
        double tail2 = density2 * Normal.millsRatio(Math.abs(t2));
        double oneFlips = tail1 + tail2 - 2 * tail1 * tail2 * drop;
        double floor = Math.exp(lift - beta);
        double weight = floor + contrast * (agree ? 1 - oneFlips : oneFlips);
        double mean1 = meanSign(t1, tail1 * drop);
        double mean2 = meanSign(t2, tail2 * drop);
        double factor = contrast / weight;
        force1 = factor * mean2 * density1 * precision1;
        force2 = factor * mean1 * density2 * precision2;
        slope11 = -force1 * (force1 + t1 * precision1);
        slope22 = -force2 * (force2 + t2 * precision2);
        slope12 = 2 * factor * density1 * density2 * drop * precision1 * precision2 - force1 * force2;
        loss = floor * (1 - mean1 * mean2) / 2 / weight;
        logWeight = Math.log(weight) - lift;
    }

    /** The tail alone would lose the digits of a small mean. */
    private static double meanSign(double t, double tail) {
        return Math.abs(t) < 0.1 ? Normal.meanSign(t) : Math.copySign(1 - 2 * tail, t);
    }
}
