package org.mimax.simulation.learners.amp;

import org.mimax.simulation.teachers.Classes;
import org.mimax.simulation.teachers.Side;

/** The task's seam of message passing: one view's class probabilities p, given Gaussian beliefs about its fields. */
interface OutputChannel {
    /** From the fields ω, as a row for each free vector, and their variance V, to a row for each class. Rows run over the pairs. */
    double[][] probabilities(double[][] fields, double variance);

    /** The derivative of Σ p · values in each field, at the fields of the last call of {@link #probabilities}. */
    double[][] gradient(double[][] values);

    /** The field at which the classes meet. */
    default double threshold() {
        return 0;
    }

    /** The denoiser of a prior, with the constraint that this task needs. */
    Denoiser denoiser(Side side, boolean ownData);

    /** The greatest λ that it can bear. */
    default double highestFidelity() {
        return 1;
    }

    static OutputChannel of(Classes classes, int pairs) {
        return classes.count() > 2
                ? new LargestFieldChannel(classes, pairs)
                : new ThresholdChannel(classes.threshold(), pairs);
    }
}
