package org.mimax.fit.report;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.data.Eigen;
import org.mimax.data.Products;
import org.mimax.fit.linear.SparseVector;
import org.mimax.fit.model.Classifier;
import org.mimax.fit.table.ViewData;
import org.mimax.fit.transform.ColumnScale;
import org.mimax.fit.transform.Pipeline;

/** Two coordinates for each row of a view, in which its classes lie apart. */
public final class Picture {
    /** A few steps of power iteration are enough for a picture. */
    private static final int STEPS = 5;

    private Picture() {}

    /** The two principal axes of the class scores. Two classes have only one, so the second is the widest direction of what is left. */
    public static double[][] of(Classifier classifier, Pipeline pipeline) {
        ViewData view = pipeline.view();
        double[][] scores = Dense.transpose(Each.row(
                classifier.scores(pipeline, IntStream.range(0, view.rows()).toArray()), Dense::centred));
        Arrays.setAll(scores, c -> Dense.centred(scores[c]));
        double[][] axes = Products.times(Eigen.largest(Products.gram(Dense.transpose(scores)), 2).vectors, scores);
        if (scores.length == 2) {
            axes[1] = widestBeside(axes[0], classifier.centring.scales(), view);
        }
        return Arrays.stream(axes)
                .map(axis -> Dense.scaled(axis, 1 / Math.sqrt(Dense.dot(axis, axis) / axis.length + 1e-30)))
                .toArray(double[][]::new);
    }

    private static double[] widestBeside(double[] first, List<ColumnScale> scales, ViewData view) {
        double[] axis = DoubleStream.generate(new SplittableRandom(0)::nextGaussian)
                .limit(first.length)
                .toArray();
        for (int step = 0; step < STEPS; step++) {
            double[] next = Dense.scaled(axis, 1e-9);
            double total = Arrays.stream(axis).sum();
            double common = 0;
            for (int j = 0; j < view.width(); j++) {
                SparseVector entries =
                        scales.get(j).beyondZero(view.columns.get(j).entries());
                double along = entries.dot(axis) + scales.get(j).scaled(0) * total;
                entries.addTo(next, along);
                common += along * scales.get(j).scaled(0);
            }
            Dense.add(next, common, Each.value(next, value -> 1));
            Dense.add(next, -Dense.dot(next, first) / (Dense.dot(first, first) + 1e-30), first);
            axis = Dense.unit(next);
        }
        return axis;
    }
}
