package org.mimax.fit.validation;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.data.Matching;
import org.mimax.data.PrincipalComponents;
import org.mimax.data.Products;
import org.mimax.fit.features.Classifier;
import org.mimax.fit.features.Ensemble;
import org.mimax.fit.features.Pipeline;

/**
 * Gives classifiers the doubt of some votes. Each view's scores are mixed anew, by a softmax regression of the votes on
 * them: classes that refits confuse move together, and the directions that all rows have taught stay.
 */
final class Recalibration {
    /** Böhning's bound allows a step of 2, which moves a score by twice the probability that is amiss. So many reach any doubt that matters. */
    private static final int STEPS = 150;

    private Recalibration() {}

    /** Takes the votes on some rows, under any names. */
    static Ensemble of(Ensemble sure, List<Pipeline> views, int[] rows, double[][] votes) {
        int[] names = Matching.best(Products.transposeTimes(sure.together(views, rows), votes));
        double[][] wanted = Each.row(votes, own -> Dense.pick(own, names));
        List<Classifier> classifiers = IntStream.range(0, views.size())
                .parallel()
                .mapToObj(v -> {
                    int[] own = IntStream.range(0, rows.length)
                            .filter(k -> views.get(v).view().has(rows[k]))
                            .toArray();
                    Classifier old = sure.classifiers.get(v);
                    return own.length <= names.length
                            ? old
                            : mixed(old, views.get(v).scores(old, Dense.pick(rows, own)), Dense.pick(wanted, own));
                })
                .toList();
        double[] shares =
                Stream.of(Dense.transpose(wanted)).mapToDouble(Dense::mean).toArray();
        List<double[][]> byView = new Ensemble(classifiers, shares, 0).probabilities(views, rows);
        // Views that have learnt the same votes repeat each other, and would be too sure together.
        return IntStream.rangeClosed(0, 10)
                .mapToObj(tenths -> new Ensemble(classifiers, shares, tenths / 10.0))
                .min(Comparator.comparingDouble(
                        own -> (float) Math.abs(sureness(own.rowsTogether(byView)) - sureness(wanted))))
                .orElseThrow();
    }

    private static Classifier mixed(Classifier old, double[][] scores, double[][] wanted) {
        int classes = old.biases.length;
        PrincipalComponents design =
                new PrincipalComponents(Each.row(scores, own -> Dense.joined(own, new double[] {1})), 1e-9);
        double[][] byRow = design.scores();
        double[][] byComponent = Dense.transpose(byRow);
        double[][] change = new double[classes][byComponent.length];
        for (int step = 0; step < STEPS; step++) {
            double[][] amiss = Dense.transpose(Products.times(change, byComponent));
            for (int i = 0; i < amiss.length; i++) {
                Dense.add(amiss[i], 1, scores[i]);
                amiss[i] = Classifier.softmax(amiss[i]);
                Dense.add(amiss[i], -1, wanted[i]);
            }
            double[][] slope = Products.transposeTimes(amiss, byRow);
            IntStream.range(0, classes).forEach(c -> Dense.add(change[c], -2, slope[c]));
        }
        double[][] mixing = Products.times(change, design.whitener());
        IntStream.range(0, classes).forEach(c -> mixing[c][c] += 1);
        return new Classifier(
                old.steps,
                Products.times(Each.row(mixing, own -> Arrays.copyOf(own, classes)), old.weights),
                Dense.times(mixing, Dense.joined(old.biases, new double[] {1})));
    }

    private static double sureness(double[][] probabilities) {
        return Stream.of(probabilities)
                .mapToDouble(own -> own[Dense.largest(own)])
                .average()
                .orElse(0);
    }
}
