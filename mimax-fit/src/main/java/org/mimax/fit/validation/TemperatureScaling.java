package org.mimax.fit.validation;

import java.util.List;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.fit.model.Classifier;
import org.mimax.fit.model.Ensemble;
import org.mimax.fit.transform.Pipeline;

/**
 * Temperature scaling. It gives a fit the uncertainty of its refits, and moves no view's boundaries: two draws from a row's probabilities are to agree
 * as often as two refits do. Views beyond the second lose their weight first, since that leaves one view alone as sure
 * as it was. Then the scores shrink, and the logarithms of the shares with them.
 */
final class TemperatureScaling {
    /** Each halves the range of the temperature. */
    private static final int STEPS = 14;

    private final Ensemble sure;

    /** For each view and row, the scores. */
    private final List<double[][]> scores;

    TemperatureScaling(Ensemble sure, List<Pipeline> views, int[] rows) {
        this.sure = sure;
        scores = sure.scores(views, rows);
    }

    /** The surest ensemble whose draws agree no more often than given. */
    Ensemble to(double wanted) {
        double low = sure.classifiers.size() > 2 ? -1 : 0;
        if (agreement(low) <= wanted) {
            return sure;
        }
        double high = 1 - Math.scalb(1.0, -STEPS);
        for (int step = 0; step < STEPS; step++) {
            double middle = (low + high) / 2;
            if (agreement(middle) > wanted) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return at(high);
    }

    /** From a temperature of −1 to 0 the redundancy grows, and from there to 1 the scores vanish. */
    private Ensemble at(double temperature) {
        double factor = factor(temperature);
        return new Ensemble(
                sure.classifiers.stream().map(own -> own.scaled(factor)).toList(),
                Classifier.softmax(Each.value(sure.shares, share -> factor * Math.log(share))),
                sure.classifiers.size() > 2 ? Math.min(1, 1 + temperature) : 0);
    }

    private static double factor(double temperature) {
        return Math.min(1, 1 - temperature);
    }

    private double agreement(double temperature) {
        return Stream.of(at(temperature)
                        .probabilities(scores.stream()
                                .map(view -> Each.row(view, own -> Dense.scaled(own, factor(temperature))))
                                .toList()))
                .mapToDouble(own -> Dense.dot(own, own))
                .average()
                .orElse(0);
    }
}
