package org.mimax.simulation.views;

import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.mimax.simulation.teachers.Side;

/** One view in the coordinates that a learner works in, and the way back to its original units. */
public final class Coordinates {
    final Supplier<double[][]> rows;

    /** What is known of the weights and the inputs in these coordinates. */
    public final Side side;

    public final UnaryOperator<double[]> inOriginalUnits;

    /** What is subtracted from an original row before weights in the original units apply. */
    public final double[] centre;

    Coordinates(Supplier<double[][]> rows, Side side, UnaryOperator<double[]> inOriginalUnits, double[] centre) {
        this.rows = rows;
        this.side = side;
        this.inOriginalUnits = inOriginalUnits;
        this.centre = centre;
    }
}
