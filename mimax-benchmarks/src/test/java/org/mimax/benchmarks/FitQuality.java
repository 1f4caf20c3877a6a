package org.mimax.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.ContingencyTable;
import org.mimax.data.Matching;
import org.mimax.data.Products;
import org.mimax.fit.Fitting;
import org.mimax.fit.Model;
import org.mimax.fit.train.Baselines;
import org.mimax.simulation.learners.SoftObjective;

/**
 * The mean error of one view's classifier on a held-out 30% of the rows, at the best naming of the classes. The other
 * methods make classes from columns that are divided by their range, and then train a logistic classifier for each view on them. Its
 * arguments are folders, as {@link LabelledViews#of} takes them.
 */
public final class FitQuality {
    private final LabelledViews data;
    private final int seed;
    private final int[] truth;
    private final int[] trainingTruth;
    private final List<double[][]> training;
    private final List<double[][]> test;

    private FitQuality(LabelledViews data, int seed) {
        this.data = data;
        this.seed = seed;
        int[] order = Dense.shuffled(data.classes().size(), new SplittableRandom(1000L + seed));
        int[] fitted = Arrays.copyOf(order, order.length * 7 / 10);
        int[] held = Arrays.copyOfRange(order, fitted.length, order.length);
        truth = Arrays.stream(held).map(data.classes()::get).toArray();
        trainingTruth = Arrays.stream(fitted).map(data.classes()::get).toArray();
        training = data.views().stream().map(view -> Dense.pick(view, fitted)).toList();
        test = data.views().stream().map(view -> Dense.pick(view, held)).toList();
    }

    public static void main(String[] args) throws IOException {
        List<LabelledViews> sets = new ArrayList<>();
        for (String argument : args) {
            sets.addAll(
                    argument.equals(".")
                            ? List.of(LabelledViews.perceptrons(0.5, 6), LabelledViews.perceptrons(0.1, 20))
                            : List.of(LabelledViews.of(argument)));
        }
        System.out.println(
                "data, classes, mimax, with one label a class, k-means on each view, k-means on all columns, true labels");
        for (LabelledViews data : sets) {
            List<double[]> splits = IntStream.range(0, data.classes().size() < 1000 ? 6 : 3)
                    .mapToObj(seed -> new FitQuality(data, seed).errors())
                    .toList();
            System.out.println(data.name() + ", " + data.classCount()
                    + IntStream.range(0, splits.get(0).length)
                            .mapToObj(k -> String.format(
                                    Locale.ROOT,
                                    ", %.3f",
                                    splits.stream()
                                            .mapToDouble(errors -> errors[k])
                                            .average()
                                            .orElseThrow()))
                            .collect(Collectors.joining()));
        }
    }

    private double[] errors() {
        Fitting fitting = Fitting.of(training.toArray(double[][][]::new))
                .classes(data.classCount())
                .seed(seed);
        Set<Integer> seen = new HashSet<>();
        String[] labels = Arrays.stream(trainingTruth)
                .mapToObj(own -> seen.add(own) ? "class " + own : "")
                .toArray(String[]::new);

        int[] ofAllColumns = kMeans(training);
        return new double[] {
            error(fitting.fit().model()),
            error(fitting.labels(labels).fit().model()),
            error(v -> logistic(v, kMeans(training.subList(v, v + 1)))),
            error(v -> logistic(v, ofAllColumns)),
            error(v -> logistic(v, trainingTruth))
        };
    }

    private double error(Model model) {
        return error(v -> Arrays.stream(model.views(v + 1).probabilities(test.get(v)))
                .mapToInt(Dense::largest)
                .toArray());
    }

    private double error(IntFunction<int[]> classesOfView) {
        return IntStream.range(0, test.size())
                .parallel()
                .mapToDouble(v -> 1
                        - Matching.bestSum(ContingencyTable.of(truth, classesOfView.apply(v), data.classCount()).joint))
                .average()
                .orElseThrow();
    }

    private int[] kMeans(List<double[][]> views) {
        return Baselines.kMeans(views, data.classCount(), seed);
    }

    /** With a last column of ones. */
    private static double[][] standardised(double[][] rows, double[][] like) {
        double[][] reference = Dense.transpose(like);
        double[][] columns = Arrays.copyOf(Dense.transpose(rows), reference.length + 1);
        for (int j = 0; j < reference.length; j++) {
            double mean = Arrays.stream(reference[j]).average().orElseThrow();
            double deviation = Math.sqrt(Arrays.stream(reference[j])
                    .map(x -> (x - mean) * (x - mean))
                    .average()
                    .orElseThrow());
            columns[j] = Arrays.stream(columns[j])
                    .map(x -> deviation > 0 ? (x - mean) / deviation : 0)
                    .toArray();
        }
        columns[reference.length] =
                DoubleStream.generate(() -> 1).limit(rows.length).toArray();
        return Dense.transpose(columns);
    }

    /** Softmax regression with a unit Gaussian prior, by gradient descent with momentum. */
    private int[] logistic(int view, int[] classes) {
        double[][] rows = standardised(training.get(view), training.get(view));
        double[][] columns = Dense.transpose(rows);
        double[][] weights = new double[data.classCount()][columns.length];
        double[][] velocity = new double[weights.length][columns.length];
        for (int step = 0; step < 200; step++) {
            double[][] residuals = SoftObjective.probabilities(Products.times(weights, columns));
            IntStream.range(0, classes.length).forEach(i -> residuals[classes[i]][i]--);
            double[][] gradient = Products.times(residuals, rows);
            for (int c = 0; c < weights.length; c++) {
                Dense.add(gradient[c], 1, weights[c]);
                velocity[c] = Dense.scaled(velocity[c], 0.9);
                Dense.add(velocity[c], -0.2 / rows.length, gradient[c]);
                Dense.add(weights[c], 1, velocity[c]);
            }
        }
        return Arrays.stream(standardised(test.get(view), training.get(view)))
                .mapToInt(row -> Dense.largest(Dense.times(weights, row)))
                .toArray();
    }
}
