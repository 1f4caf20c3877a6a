package org.mimax.fit.validation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.fit.features.Classifier;
import org.mimax.fit.features.Ensemble;
import org.mimax.fit.features.Pipeline;

/**
 * Gives a fit the doubt of its refits, and moves no view's boundaries: two draws from a row's probabilities are to agree
 * as often as two refits do. Views beyond the second lose their weight first, since that leaves one view alone as sure
 * as it was. Then the scores shrink, and the logarithms of the shares with them.
 */
final class Tempering {
    /** Each halves the range of the softness. */
    private static final int STEPS = 14;

    private final Ensemble sure;

    /** For each row, the scores of the views that it has. */
    private final List<List<double[]>> scores;

    Tempering(Ensemble sure, List<Pipeline> views, int[] rows) {
        this.sure = sure;
        scores = Arrays.stream(rows)
                .<List<double[]>>mapToObj(i -> new ArrayList<>())
                .toList();
        for (int v = 0; v < views.size(); v++) {
            double[][] own = views.get(v).scores(sure.classifiers.get(v), rows);
            for (int k = 0; k < rows.length; k++) {
                if (views.get(v).view().has(rows[k])) {
                    scores.get(k).add(own[k]);
                }
            }
        }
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

    /** From a softness of −1 to 0 the redundancy grows, and from there to 1 the scores vanish. */
    private Ensemble at(double softness) {
        double factor = factor(softness);
        return new Ensemble(
                sure.classifiers.stream().map(own -> own.scaled(factor)).toList(),
                Classifier.softmax(Each.cell(sure.shares, share -> factor * Math.log(share))),
                sure.classifiers.size() > 2 ? Math.min(1, 1 + softness) : 0);
    }

    private static double factor(double softness) {
        return Math.min(1, 1 - softness);
    }

    private double agreement(double softness) {
        Ensemble soft = at(softness);
        return scores.stream()
                .map(row -> soft.together(row.stream()
                        .map(own -> Classifier.softmax(Dense.scaled(own, factor(softness))))
                        .toList()))
                .mapToDouble(own -> Dense.dot(own, own))
                .average()
                .orElse(0);
    }
}
