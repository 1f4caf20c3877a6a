package org.mimax.fit.features;

/** One step from a view's cells to what the ridge sees. */
public interface FeatureStep {
    double[] apply(double[] row);
}
