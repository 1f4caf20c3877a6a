package org.mimax.simulation.views;

import org.mimax.simulation.teachers.Side;

/** One view in the coordinates that a learner works in, and the way back to its original units. */
public interface Coordinates {
    double[][] rows();

    /** What is known of the weights and the inputs in these coordinates. */
    Side side();

    double[] inOriginalUnits(double[] weights);

    /** What is subtracted from an original row before those weights apply. */
    double[] centre();
}
