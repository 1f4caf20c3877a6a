package org.mimax.fit.features;

import java.util.List;

/** One step from a view's cells to what the ridge sees. */
public interface FeatureStep {
    double[] apply(double[] row);

    /** Learns a step from the columns of the training rows, and replaces them by what the step makes of them. */
    interface Trainer {
        FeatureStep train(List<double[]> columns);
    }
}
