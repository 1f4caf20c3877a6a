package org.mimax.fit.search;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.mimax.data.Dense;
import org.mimax.data.JointClasses;
import org.mimax.data.Products;

/**
 * Each thing's nearest neighbours, over all views. Agreement alone cannot tell a true class from a cut through the middle
 * of one, since the views may agree on both. The neighbours can: a true class keeps them together.
 */
final class NeighbourGraph {
    private static final int NEIGHBOURS = 10;

    /** The things whose distances are found together. */
    private static final int BLOCK = 128;

    /** Steps of the random walk in one application of the operator, which spread its leading eigenvalues apart. */
    private static final int STEPS = 8;

    private final int[][] neighbours;

    /** Takes a row for each coordinate. */
    NeighbourGraph(double[][] coordinates) {
        double[][] points = Dense.transpose(coordinates);
        double[] lengths = Arrays.stream(points)
                .mapToDouble(point -> Soft.dot(point, point))
                .toArray();
        neighbours = new int[points.length][];
        IntStream.range(0, (points.length + BLOCK - 1) / BLOCK).parallel().forEach(block -> {
            int from = block * BLOCK;
            double[][] products = Products.times(
                    Arrays.copyOfRange(points, from, Math.min(points.length, from + BLOCK)), coordinates);
            IntStream.range(0, products.length)
                    .forEach(i -> neighbours[from + i] = nearest(from + i, products[i], lengths));
        });
    }

    private static int[] nearest(int self, double[] products, double[] lengths) {
        int[] nearest = new int[Math.max(1, Math.min(NEIGHBOURS, products.length / NEIGHBOURS))];
        float[] distances = new float[nearest.length];
        Arrays.fill(distances, Float.POSITIVE_INFINITY);
        for (int j = 0; j < products.length; j++) {
            // In single precision, so that distances that are equal but for rounding stay in the order of their rows.
            float distance = (float) (1e-3 + lengths[self] + lengths[j] - 2 * products[j]);
            int place = nearest.length - 1;
            if (j != self && distance < distances[place]) {
                for (; place > 0 && distance < distances[place - 1]; place--) {
                    distances[place] = distances[place - 1];
                    nearest[place] = nearest[place - 1];
                }
                distances[place] = distance;
                nearest[place] = j;
            }
        }
        return nearest;
    }

    /** The joint distribution of the classes of two neighbours. */
    double[][] table(int[] classes, int count) {
        double[][] table = new double[count][count];
        for (int i = 0; i < classes.length; i++) {
            for (int j : neighbours[i]) {
                table[classes[i]][classes[j]]++;
                table[classes[j]][classes[i]]++;
            }
        }
        return new JointClasses(table).joint;
    }

    /** The leading eigenvectors of the normalised graph, as in spectral clustering. */
    double[][] embedding(int count, SplittableRandom random) {
        double[] roots = new double[neighbours.length];
        for (int i = 0; i < roots.length; i++) {
            for (int j : neighbours[i]) {
                roots[i]++;
                roots[j]++;
            }
        }
        Arrays.setAll(roots, i -> 1 / Math.sqrt(roots[i]));
        UnaryOperator<double[][]> walk = block ->
                Arrays.stream(block).map(vector -> walked(vector, roots)).toArray(double[][]::new);
        return Lanczos.of(walk, Lanczos.gaussians(count, roots.length, random), 8 * count)
                .orElseThrow()
                .leading(count);
    }

    private double[] walked(double[] start, double[] roots) {
        double[] vector = start;
        for (int step = 0; step < STEPS; step++) {
            double[] scaled = Dense.stretched(vector, roots);
            double[] sums = new double[scaled.length];
            for (int i = 0; i < sums.length; i++) {
                for (int j : neighbours[i]) {
                    sums[i] += scaled[j];
                    sums[j] += scaled[i];
                }
            }
            // A walk that may also stay has no negative eigenvalues that could pass for large ones.
            double[] next = Dense.scaled(vector, 1.0 / 3);
            Dense.add(next, 2.0 / 3, Dense.stretched(sums, roots));
            vector = next;
        }
        return vector;
    }
}
