package org.mimax.fit.train;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.ContingencyTable;
import org.mimax.fit.linear.Basis;
import org.mimax.fit.linear.Lanczos;

/**
 * Each sample's nearest neighbours, over all views. Agreement alone cannot tell a true class from a cut through the middle
 * of one, since the views may agree on both. The neighbours can: a true class keeps them together.
 */
final class NeighbourGraph {
    /** The samples whose distances are found together. */
    private static final int BLOCK = 128;

    /** Steps of the random walk in one application of the operator, which spread its leading eigenvalues apart. */
    private static final int STEPS = 8;

    /** The time to find the eigenvectors is cubic in the size of their basis, so with many classes that grows more slowly. */
    private static final int LARGEST_BASIS = 600;

    /** For each sample, its nearest and those whose nearest it is. One that is both stands twice. */
    private final int[][] links;

    /** Adds to a table how alike the samples from some number on are to every sample. */
    interface Similarity {
        void addTo(int first, double[][] table);
    }

    /** Links samples by each view's similarity, which is at most 1. Samples of one group are not neighbours, since they are alike whatever their class. */
    NeighbourGraph(List<Similarity> views, int[] groups) {
        int[][] neighbours = new int[groups.length][];
        IntStream.range(0, (groups.length + BLOCK - 1) / BLOCK).parallel().forEach(block -> {
            int from = block * BLOCK;
            double[][] table = new double[Math.min(BLOCK, groups.length - from)][groups.length];
            views.forEach(view -> view.addTo(from, table));
            IntStream.range(0, table.length)
                    .forEach(i -> neighbours[from + i] = nearest(from + i, table[i], views.size(), groups));
        });
        links = bothWays(neighbours);
    }

    private static int[][] bothWays(int[][] neighbours) {
        int[] degrees = Arrays.stream(neighbours).mapToInt(own -> own.length).toArray();
        Arrays.stream(neighbours).flatMapToInt(Arrays::stream).forEach(j -> degrees[j]++);
        int[][] links = new int[neighbours.length][];
        Arrays.setAll(links, i -> Arrays.copyOf(neighbours[i], degrees[i]));
        for (int i = 0; i < neighbours.length; i++) {
            for (int j : neighbours[i]) {
                links[j][--degrees[j]] = i;
            }
        }
        return links;
    }

    private static int[] nearest(int self, double[] products, int views, int[] groups) {
        int[] nearest = new int[Math.max(1, Math.min(Tuning.NEIGHBOURS, products.length / Tuning.NEIGHBOURS))];
        float[] distances = new float[nearest.length];
        Arrays.fill(distances, Float.POSITIVE_INFINITY);
        for (int j = 0; j < products.length; j++) {
            // In single precision, so that distances that are equal but for rounding stay in the order of their rows.
            float distance = (float) (1e-3 + 2 * (views - products[j]));
            int place = nearest.length - 1;
            if (groups[j] != groups[self] && distance < distances[place]) {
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
    ContingencyTable table(int[] classes, int count) {
        double[][] table = new double[count][count];
        for (int i = 0; i < classes.length; i++) {
            for (int j : links[i]) {
                table[classes[i]][classes[j]]++;
            }
        }
        return new ContingencyTable(table);
    }

    /** For each row over the samples, every sample's sum over its links. */
    double[][] sums(double[][] rows) {
        double[][] sums = new double[rows.length][links.length];
        for (int k = 0; k < rows.length; k += 4) {
            int[] four = IntStream.range(k, k + 4)
                    .map(row -> Math.min(row, rows.length - 1))
                    .toArray();
            sumFour(Dense.pick(rows, four), Dense.pick(sums, four));
        }
        return sums;
    }

    /** Four rows share the walk through the links, which costs more than the sums. */
    private void sumFour(double[][] rows, double[][] sums) {
        double[] first = rows[0];
        double[] second = rows[1];
        double[] third = rows[2];
        double[] fourth = rows[3];
        for (int i = 0; i < links.length; i++) {
            double a = 0;
            double b = 0;
            double c = 0;
            double d = 0;
            for (int j : links[i]) {
                a += first[j];
                b += second[j];
                c += third[j];
                d += fourth[j];
            }
            sums[0][i] = a;
            sums[1][i] = b;
            sums[2][i] = c;
            sums[3][i] = d;
        }
    }

    /** The leading eigenvectors of the normalised graph, as in spectral clustering. */
    double[][] embedding(int count, SplittableRandom random) {
        double[] roots = Arrays.stream(links)
                .mapToDouble(own -> 1 / Math.sqrt(own.length))
                .toArray();
        return Lanczos.of(
                        block -> walked(block, roots),
                        Basis.gaussians(count, roots.length, random),
                        Math.min(8 * count, Math.max(LARGEST_BASIS, 3 * count)))
                .orElseThrow()
                .leading(count);
    }

    private double[][] walked(double[][] start, double[] roots) {
        double[][] block = start.clone();
        for (int step = 0; step < STEPS; step++) {
            double[][] sums = sums(Arrays.stream(block)
                    .map(vector -> Dense.hadamard(vector, roots))
                    .toArray(double[][]::new));
            for (int k = 0; k < block.length; k++) {
                // A walk that may also stay has no negative eigenvalues that could pass for large ones.
                block[k] = Dense.scaled(block[k], 1.0 / 3);
                Dense.add(block[k], 2.0 / 3, Dense.hadamard(sums[k], roots));
            }
        }
        return block;
    }
}
