package org.mimax.numerics;

/** One local maximum of a potential, over the whole interval of α in which it exists. */
public interface MaximumLine {
    /** {@return the α at which it is born; may be 0} */
    double birth();

    /** {@return the α at which it ends; may be ∞} */
    double death();

    /** {@return the greatest α at which it is solved for; beyond that it follows the power law that it has reached} */
    double solvedUpTo();

    /**
     * Where it lies.
     *
     * @param alpha a value outside its life counts as the nearer end
     * @return the solution, with an infinite coordinate where that is at an end of its range
     * @throws IllegalStateException if the equations cannot be solved
     */
    StationaryPoint at(double alpha);
}
