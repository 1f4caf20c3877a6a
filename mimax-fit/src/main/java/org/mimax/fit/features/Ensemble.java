package org.mimax.fit.features;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;

/** A classifier for each view, and the rule that joins them. A stored model means just this, so none of it is tuning. */
public final class Ensemble {
    /** The share of the things on which a view is taken to say nothing. Format 1 means this number for ever. */
    private static final double OUTLIERS = 0.02;

    public final List<Classifier> classifiers;
    public final double[] shares;

    /** How far further views repeat the first two: at 0 each one's evidence counts in full, and at 1 all together count twice. */
    public final double redundancy;

    public Ensemble(List<Classifier> classifiers, double[] shares, double redundancy) {
        this.redundancy = redundancy;
        this.classifiers = classifiers;
        this.shares = shares;
    }

    /** One thing's class probabilities from those that some views give it. */
    public double[] together(List<double[]> probabilities) {
        double[] joint = shares.clone();
        for (double[] view : probabilities) {
            Arrays.setAll(joint, c -> joint[c] * ((1 - OUTLIERS) * view[c] / shares[c] + OUTLIERS));
        }
        if (redundancy > 0 && probabilities.size() > 2) {
            double power = 2 / (2 + redundancy * (probabilities.size() - 2));
            Arrays.setAll(joint, c -> Math.pow(joint[c], power));
        }
        double total = Arrays.stream(joint).sum();
        Arrays.setAll(joint, c -> joint[c] / total);
        return joint;
    }

    /** For each view and each of the given rows, the class probabilities. Where a view is absent, they are the shares. */
    public List<double[][]> probabilities(List<Pipeline> views, int[] rows) {
        return IntStream.range(0, views.size())
                .parallel()
                .mapToObj(v -> {
                    double[][] all = views.get(v).scores(classifiers.get(v), rows);
                    Arrays.setAll(all, k -> views.get(v).view().has(rows[k]) ? Classifier.softmax(all[k]) : shares);
                    return all;
                })
                .toList();
    }

    /** For each row of such tables, the probabilities from the views that it has. */
    public double[][] together(List<double[][]> probabilities, List<Pipeline> views, int[] rows) {
        return IntStream.range(0, rows.length)
                .mapToObj(k -> together(IntStream.range(0, views.size())
                        .filter(v -> views.get(v).view().has(rows[k]))
                        .mapToObj(v -> probabilities.get(v)[k])
                        .toList()))
                .toArray(double[][]::new);
    }

    /** The same for some rows of the views. */
    public double[][] together(List<Pipeline> views, int[] rows) {
        return together(probabilities(views, rows), views, rows);
    }

    /** Each view's likeliest class for each of the given rows, from such tables; −1 where it is absent. */
    public static List<int[]> classesByView(List<double[][]> probabilities, List<Pipeline> views, int[] rows) {
        return IntStream.range(0, views.size())
                .mapToObj(v -> IntStream.range(0, rows.length)
                        .map(k -> views.get(v).view().has(rows[k])
                                ? Dense.largest(probabilities.get(v)[k])
                                : -1)
                        .toArray())
                .toList();
    }

    /** Each row's likeliest class. */
    public static int[] classes(double[][] probabilities) {
        return Arrays.stream(probabilities).mapToInt(Dense::largest).toArray();
    }
}
