package org.mimax.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.ContingencyTable;
import org.mimax.data.Matching;

/** Made-up views of things in Gaussian clusters. */
final class Clusters {
    final int[] classes;
    final double[][][] views;
    private final List<double[]> allCentres = new ArrayList<>();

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
                    allCentres.add(centres);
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

    /** The best that can be done with even classes. */
    int[] nearestCentres() {
        int count = allCentres.get(0).length / views[0][0].length;
        return IntStream.range(0, classes.length)
                .map(i -> Dense.largest(IntStream.range(0, count)
                        .mapToDouble(c -> -distance(i, c))
                        .toArray()))
                .toArray();
    }

    private double distance(int thing, int centre) {
        double sum = 0;
        for (int v = 0; v < views.length; v++) {
            double[] row = views[v][thing];
            for (int j = 0; j < row.length; j++) {
                sum += Math.pow(row[j] - allCentres.get(v)[centre * row.length + j], 2);
            }
        }
        return sum;
    }

    /** At the best naming of the classes. */
    double error(int[] found) {
        return 1
                - Matching.bestSum(ContingencyTable.of(
                                classes, found, Arrays.stream(classes).max().orElseThrow() + 1)
                        .joint);
    }
}
