package org.mimax.theory.task;

import org.mimax.numerics.GaussianKernel;

/** The term g of the potential that couples two effective overlaps, per unit of α. Each comes with its complement. */
public interface Coupling {
    /**
     * What one unit of α adds.
     *
     * @param toPotential g
     * @param toLogZ g − ln max D, which for the paper's task is G − ln(1 − η)
     */
    record Gain(double toPotential, double toLogZ) {}

    Gain gain(double q1, double complement1, double q2, double complement2);

    /** The slopes of g in the angles arcsin qᵉ. */
    GaussianKernel.Slopes slopes(double q1, double complement1, double q2, double complement2);
}
