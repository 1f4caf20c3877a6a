package org.mimax.fit;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.mimax.data.JointClasses;
import org.mimax.data.Matching;

/** Made-up views of things in Gaussian clusters. */
final class Clusters {
    final int[] classes;
    final double[][][] views;

    /** The centres have the given deviation in every column, and the things 1 around them. */
    Clusters(long seed, int rows, double[] shares, double spread, int... widths) {
        SplittableRandom random = new SplittableRandom(seed);
        double[] bounds = shares.clone();
        Arrays.parallelPrefix(bounds, Double::sum);
        classes = random.doubles(rows)
                .mapToInt(u -> (int) Arrays.stream(bounds, 0, bounds.length - 1)
                        .filter(bound -> bound < u)
                        .count())
                .toArray();
        views = Arrays.stream(widths)
                .mapToObj(width -> {
                    double[] centres = DoubleStream.generate(() -> spread * random.nextGaussian())
                            .limit((long) shares.length * width)
                            .toArray();
                    return Arrays.stream(classes)
                            .mapToObj(c -> IntStream.range(0, width)
                                    .mapToDouble(j -> centres[c * width + j] + random.nextGaussian())
                                    .toArray())
                            .toArray(double[][]::new);
                })
                .toArray(double[][][]::new);
    }

    static double[] even(int classes) {
        return DoubleStream.generate(() -> 1.0 / classes).limit(classes).toArray();
    }

    /** At the best naming of the classes. */
    double error(int[] found) {
        return 1
                - Matching.bestSum(JointClasses.of(
                                classes, found, Arrays.stream(classes).max().orElseThrow() + 1)
                        .joint);
    }
}
