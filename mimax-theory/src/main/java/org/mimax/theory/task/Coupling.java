package org.mimax.theory.task;

import org.mimax.numerics.GaussianKernel;
import org.mimax.numerics.profiles.NetworkOutput;

/** The term g of the potential that couples two networks, per unit of α. */
public interface Coupling {
    /**
     * What one unit of α adds.
     *
     * @param toPotential g
     * @param toLogZ g − ln max D, which for the paper's task is G − ln(1 − η)
     */
    record Gain(double toPotential, double toLogZ) {}

    Gain gain(NetworkOutput first, NetworkOutput second);

    /** The slopes of g in the angles arcsin qᵉ. */
    GaussianKernel.Slopes slopes(NetworkOutput first, NetworkOutput second);

    /** Whether a network moves its partner's slope more than its own. */
    default boolean isMonotone() {
        return true;
    }
}
