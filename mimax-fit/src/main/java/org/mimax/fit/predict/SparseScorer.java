package org.mimax.fit.predict;

import java.util.List;
import org.mimax.api.internal.Dense;
import org.mimax.data.SparseVector;
import org.mimax.fit.features.Classifier;
import org.mimax.fit.features.ColumnScale;

/** The scores of a classifier that only scales and weighs, in a time that grows with a row's cells other than 0. */
final class SparseScorer {
    private final List<ColumnScale> scales;
    private final double[][] weightsOfColumns;
    private final double[] ofZeros;

    /** Takes the scores of a row that has only zeros. */
    SparseScorer(Classifier classifier, double[] ofZeros) {
        scales = classifier.scales();
        weightsOfColumns = Dense.transpose(classifier.weights);
        this.ofZeros = ofZeros;
    }

    double[] scores(SparseVector row) {
        double[] scores = ofZeros.clone();
        for (int k = 0; k < row.places.length; k++) {
            ColumnScale scale = scales.get(row.places[k]);
            Dense.add(scores, scale.scaled(row.values[k]) - scale.scaled(0), weightsOfColumns[row.places[k]]);
        }
        return scores;
    }
}
