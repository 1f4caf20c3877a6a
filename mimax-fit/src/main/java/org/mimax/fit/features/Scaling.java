package org.mimax.fit.features;

import java.util.List;

/** The step that fills, clips and scales each column by itself. */
public record Scaling(List<ColumnScale> columns) implements FeatureStep {
    @Override
    public double[] apply(double[] row) {
        double[] scaled = new double[row.length];
        for (int j = 0; j < row.length; j++) {
            scaled[j] = columns.get(j).scaled(row[j]);
        }
        return scaled;
    }
}
