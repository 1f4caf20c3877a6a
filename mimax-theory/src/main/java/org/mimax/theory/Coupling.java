package org.mimax.theory;

import org.mimax.numerics.GaussianKernel;
import org.mimax.theory.Axis.Level;
import org.mimax.theory.Axis.Margin;

/** The term of the potential that couples the two networks, per unit of α. */
interface Coupling {
    /**
     * What one unit of α adds.
     *
     * @param toPotential g
     * @param toLogZ G − ln(1 − η)
     */
    record Gain(double toPotential, double toLogZ) {}

    Gain gain(Level first, Level second);

    /** The slopes of g in the angles arcsin qᵉ. */
    GaussianKernel.Slopes slopes(Margin first, Margin second);

    double noise();
}
