package org.mimax.fit.model;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.fit.table.Axis;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.table.ViewData;
import org.mimax.fit.table.ViewSchema;
import org.mimax.fit.transform.Pipeline;

/**
 * A classifier for each view, and the rule that joins them. The model file relies on this rule, so it must never change. A sample
 * without any view has no class: its probabilities are NaN, and its index is −1.
 */
public final class Ensemble {
    /** The share of the samples on which a view is taken to say nothing. Every format means this number. */
    private static final double OUTLIERS = 0.02;

    public final List<Classifier> classifiers;
    public final double[] shares;

    /** How far further views repeat the first two: at 0 each one's evidence counts in full, and at 1 all together count twice. */
    public final double redundancy;

    /** What the fit has seen of each view's columns. The lists are empty while the ensemble is in training. */
    final List<List<Support>> support;

    public Ensemble(List<Classifier> classifiers, double[] shares, double redundancy) {
        this(classifiers, shares, redundancy, Collections.nCopies(classifiers.size(), List.of()));
    }

    Ensemble(List<Classifier> classifiers, double[] shares, double redundancy, List<List<Support>> support) {
        this.support = support;
        this.classifiers = classifiers;
        this.shares = shares;
        this.redundancy = redundancy;
    }

    /** This ensemble, knowing what its fit has seen. */
    public Ensemble supportedBy(List<Pipeline> views) {
        return new Ensemble(
                classifiers,
                shares,
                redundancy,
                IntStream.range(0, views.size())
                        .mapToObj(v -> Support.of(classifiers.get(v), views.get(v)))
                        .toList());
    }

    Evidence evidence(int view, ViewData prepared) {
        return new Evidence(prepared, classifiers.get(view).hasUnits(), support.get(view));
    }

    /** Moves each row's scores towards the classes' shares, as far as the weight of its evidence is below 1. */
    double[][] weighed(double[][] scores, double[] weights) {
        for (int i = 0; i < scores.length; i++) {
            for (int c = 0; weights[i] != 1 && c < shares.length; c++) {
                scores[i][c] = weights[i] * scores[i][c] + (1 - weights[i]) * Math.log(shares[c]);
            }
        }
        return scores;
    }

    /** For each row of one view's features and then the covariates, the score of each class; NaN if the view says nothing of it. */
    public double[][] scores(int view, ViewSchema schema, List<NumericColumn> inputs) {
        int width = schema.features().size();
        Classifier classifier = classifiers.get(view);
        Evidence evidence = evidence(
                view,
                classifier.prepared(new ViewData(
                        schema,
                        inputs.subList(0, width),
                        Axis.counting("row", 0, inputs.get(0).length()))));
        if (classifier.hasUnits() && !support.get(view).isEmpty()) {
            RangeWatch watch = new RangeWatch(schema.features(), classifier.centring.scales(), support.get(view));
            watch.add(inputs, evidence.view.columns, evidence.farRows);
            watch.check("view " + (view + 1), classifier);
        }
        return weighed(
                Dense.transpose(classifier.scores(Stream.concat(
                                evidence.view.columns.stream(), inputs.stream().skip(width))
                        .toList())),
                evidence.weights);
    }

    /** One sample's class probabilities, from those that each view gives it. They are NaN for a view that it lacks. */
    private double[] together(List<double[]> probabilities) {
        double[] joint = shares.clone();
        int present = 0;
        for (double[] view : probabilities) {
            if (!Double.isNaN(view[0])) {
                present++;
                Arrays.setAll(joint, c -> joint[c] * ((1 - OUTLIERS) * view[c] / shares[c] + OUTLIERS));
            }
        }
        if (redundancy > 0 && present > 2) {
            double power = 2 / (2 + redundancy * (present - 2));
            Arrays.setAll(joint, c -> Math.pow(joint[c], power));
        }
        double total = present == 0 ? Double.NaN : Arrays.stream(joint).sum();
        Arrays.setAll(joint, c -> joint[c] / total);
        return joint;
    }

    /** One sample's class probabilities, from each view's scores. */
    public double[] ofScores(List<double[]> scores) {
        return together(scores.stream().map(Classifier::softmax).toList());
    }

    /** For each view and each of the given rows, the scores; NaN where the view is absent. */
    public List<double[][]> scores(List<Pipeline> views, int[] rows) {
        return IntStream.range(0, views.size())
                .parallel()
                .mapToObj(v -> weighed(
                        classifiers.get(v).scores(views.get(v), rows),
                        weights(v, views.get(v).view(), rows)))
                .toList();
    }

    /** For the fit's own rows, of which no value is far outside. In training there is no support either. */
    private double[] weights(int view, ViewData prepared, int[] rows) {
        return support.get(view).isEmpty()
                ? Arrays.stream(rows)
                        .mapToDouble(i -> prepared.has(i) ? 1 : Double.NaN)
                        .toArray()
                : Dense.pick(new Evidence(prepared, false, support.get(view)).weights, rows);
    }

    /** For each row of such tables, the probabilities from the views that it has. */
    public double[][] probabilities(List<double[][]> scores) {
        return IntStream.range(0, scores.get(0).length)
                .mapToObj(k -> ofScores(scores.stream().map(view -> view[k]).toList()))
                .toArray(double[][]::new);
    }

    /** The class probabilities of some rows of the views. */
    public double[][] probabilities(List<Pipeline> views, int[] rows) {
        return probabilities(scores(views, rows));
    }

    /** The class with the largest score or probability. */
    public static int likeliest(double[] values) {
        return Double.isNaN(values[0]) ? -1 : Dense.largest(values);
    }

    /** That of each row. */
    public static int[] classes(double[][] values) {
        return Arrays.stream(values).mapToInt(Ensemble::likeliest).toArray();
    }

    /** The rows in each of so many classes. A row of the class −1 does not count. */
    public static int[] sizes(int[] classes, int count) {
        int[] sizes = new int[count];
        Arrays.stream(classes).filter(c -> c >= 0).forEach(c -> sizes[c]++);
        return sizes;
    }
}
