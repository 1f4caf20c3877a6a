package org.mimax.fit.search;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Eigen;
import org.mimax.data.Products;

/** Two coordinates for each row of a view, in which its classes lie apart. */
public final class Picture {
    private Picture() {}

    /** The two principal axes of the class scores. Two classes have only one, so the second is the widest direction of what is left. */
    public static double[][] of(Classifier classifier, double[][] columns, int[] rows) {
        double[][] scores = classifier.scores(columns, rows);
        double[] mean = Dense.transposeTimes(
                scores,
                DoubleStream.generate(() -> 1.0 / scores.length)
                        .limit(scores.length)
                        .toArray());
        Arrays.stream(scores).forEach(own -> Dense.add(own, -1, mean));
        double[][] axes = Products.times(
                Eigen.largest(Products.gram(Dense.transpose(Soft.standardise(scores))), 2).vectors, scores);
        if (scores.length == 2) {
            axes[1] = widestBeside(axes[0], classifier, columns);
        }
        return Arrays.stream(axes)
                .map(axis -> Dense.scaled(axis, 1 / Math.sqrt(Dense.dot(axis, axis) / axis.length + 1e-30)))
                .toArray(double[][]::new);
    }

    /** A few steps of power iteration are enough for a picture. */
    private static double[] widestBeside(double[] first, Classifier classifier, double[][] columns) {
        double[] axis = Lanczos.gaussians(1, first.length, new SplittableRandom(0))[0];
        double[] scaled = new double[first.length];
        for (int step = 0; step < 5; step++) {
            double[] next = Dense.scaled(axis, 1e-9);
            for (int j = 0; j < columns.length; j++) {
                ColumnScale scale = classifier.scales.get(j);
                double[] column = columns[j];
                Arrays.setAll(scaled, i -> scale.centred(column[i]) * scale.scale());
                Dense.add(next, Dense.dot(scaled, axis), scaled);
            }
            Dense.add(next, -Dense.dot(next, first) / (Dense.dot(first, first) + 1e-30), first);
            axis = Dense.unit(next);
        }
        return axis;
    }
}
