package org.mimax.api;

/**
 * An unbroken line of solutions of the saddle-point equations, all of one stability. An extension of the paper. Not for
 * users to implement.
 */
public interface SolutionBranch {
    /** What kind of stationary point of the potential a solution is. */
    enum Stability {
        /** The maximum that the curve follows. */
        STABLE,
        /** Another local maximum. */
        METASTABLE,
        /** A saddle or a minimum. */
        UNSTABLE
    }

    /** {@return the stability of every point} */
    Stability stability();

    /** {@return points in order along the line, close enough to draw it} */
    Sweep points();
}
