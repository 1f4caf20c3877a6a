package org.mimax.fit.train;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Products;

/** Greedy k-means++ and Lloyd's steps, on points that are given as a row for each coordinate. */
public final class KMeans {
    private final double[][] coordinates;
    private final double[][] points;
    private final double[] lengths;

    public KMeans(double[][] coordinates) {
        this.coordinates = coordinates;
        points = Dense.transpose(coordinates);
        lengths = Dense.squaredLengths(points);
    }

    /** These points, each scaled to the length 1. */
    KMeans normalised() {
        double[] factors = Arrays.stream(lengths)
                .map(squared -> 1 / (Math.sqrt(squared) + 1e-12))
                .toArray();
        return new KMeans(Arrays.stream(coordinates)
                .map(own -> Dense.hadamard(own, factors))
                .toArray(double[][]::new));
    }

    /** The best of a few tries. */
    public int[] classes(int count, SplittableRandom random) {
        int[] best = {};
        double least = Double.POSITIVE_INFINITY;
        for (int attempt = 0; attempt < Tuning.K_MEANS_TRIES; attempt++) {
            int[] classes = nearest(firstCentres(count, random));
            int[] before = {};
            for (int step = 0; step < Tuning.K_MEANS_STEPS && !Arrays.equals(classes, before); step++) {
                before = classes;
                classes = nearestCentroid(classes, count);
            }
            double[][] distances = distances(centroids(classes, count));
            double loss = 0;
            for (int i = 0; i < classes.length; i++) {
                loss += distances[classes[i]][i];
            }
            // Two tries often find the same classes under other names, and rounding must not choose between them.
            if (attempt == 0 || loss < least * (1 - 1e-9)) {
                least = loss;
                best = classes;
            }
        }
        return best;
    }

    private double[][] firstCentres(int count, SplittableRandom random) {
        double[][] centres = new double[count][];
        centres[0] = points[random.nextInt(points.length)];
        double[] gaps = distances(new double[][] {centres[0]})[0];
        for (int c = 1; c < count; c++) {
            double[] current = gaps;
            double[][] drawn = Stream.generate(() -> points[draw(current, random)])
                    .limit(Tuning.K_MEANS_DRAWS)
                    .toArray(double[][]::new);
            double[][] distances = distances(drawn);
            Arrays.stream(distances).forEach(own -> Arrays.setAll(own, i -> Math.min(own[i], current[i])));
            int best = Dense.largest(Arrays.stream(distances)
                    .mapToDouble(own -> (float) -Dense.mean(own))
                    .toArray());
            centres[c] = drawn[best];
            gaps = distances[best];
        }
        return centres;
    }

    private static int draw(double[] weights, SplittableRandom random) {
        double left = random.nextDouble() * Dense.mean(weights) * weights.length;
        int index = 0;
        while (index < weights.length - 1 && (left -= weights[index]) > 0) {
            index++;
        }
        return index;
    }

    /** Each point's nearest centroid of the given classes, among which −1 stands for none. */
    int[] nearestCentroid(int[] classes, int count) {
        return nearest(centroids(classes, count));
    }

    private double[][] centroids(int[] classes, int count) {
        double[][] sums = new double[count][coordinates.length];
        int[] sizes = new int[count];
        for (int i = 0; i < classes.length; i++) {
            if (classes[i] >= 0) {
                Dense.add(sums[classes[i]], 1, points[i]);
                sizes[classes[i]]++;
            }
        }
        Arrays.setAll(sums, c -> Dense.scaled(sums[c], 1.0 / Math.max(1, sizes[c])));
        return sums;
    }

    private int[] nearest(double[][] centres) {
        double[][] distances = distances(centres);
        int[] classes = new int[points.length];
        for (int c = 1; c < centres.length; c++) {
            claim(c, distances[c], classes, distances[0]);
        }
        return classes;
    }

    private void claim(int centre, double[] distances, int[] classes, double[] least) {
        for (int i = 0; i < classes.length; i++) {
            // A tie goes to the first centre, however the two distances were rounded.
            if (distances[i] < least[i] - 1e-10 * lengths[i]) {
                least[i] = distances[i];
                classes[i] = centre;
            }
        }
    }

    /** The squared distance of each point from each centre. */
    private double[][] distances(double[][] centres) {
        double[][] distances = Products.times(centres, coordinates);
        for (int c = 0; c < centres.length; c++) {
            productsToDistances(distances[c], Dense.dot(centres[c], centres[c]));
        }
        return distances;
    }

    private void productsToDistances(double[] products, double length) {
        for (int i = 0; i < products.length; i++) {
            products[i] = Math.max(0, length + lengths[i] - 2 * products[i]);
        }
    }
}
