package org.mimax.simulation.learners;

/** How a run ended. The public status of a fit has the same names, and explains them; a trials file stores them. */
public enum Ending {
    CONVERGED,
    NO_SIGNAL,
    OUT_OF_ITERATIONS,
    DIVERGED,
    NOT_EQUILIBRATED,
    TOO_FEW_PAIRS
}
