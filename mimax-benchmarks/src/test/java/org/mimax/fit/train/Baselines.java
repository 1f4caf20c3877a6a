package org.mimax.fit.train;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.data.InlierRange;
import org.mimax.data.Products;

/** The usual ways to cluster, on all columns, each filled with its median and divided by its range. */
public final class Baselines {
    private Baselines() {}

    private static double[][] columns(List<double[][]> views) {
        return views.stream()
                .flatMap(view -> Arrays.stream(Dense.transpose(view)))
                .map(Baselines::overRange)
                .toArray(double[][]::new);
    }

    private static double[] overRange(double[] column) {
        double median = InlierRange.median(column);
        double[] filled = Each.value(column, cell -> Double.isNaN(cell) ? median : cell);
        DoubleSummaryStatistics cells = Arrays.stream(filled).summaryStatistics();
        return Each.value(
                filled,
                x -> cells.getMax() > cells.getMin()
                        ? (x - cells.getAverage()) / (cells.getMax() - cells.getMin())
                        : 0);
    }

    public static int[] kMeans(List<double[][]> views, int classes, long seed) {
        return new KMeans(columns(views)).classes(classes, new SplittableRandom(seed));
    }

    /** Ng, Jordan and Weiss's, on the graph of 10 nearest neighbours. */
    public static int[] spectral(List<double[][]> views, int classes, long seed) {
        double[][] products = Products.gram(columns(views));
        NeighbourGraph.Similarity nearness = (first, table) -> IntStream.range(0, table.length)
                .forEach(k -> Arrays.setAll(
                        table[k], j -> 2 * products[first + k][j] - products[j][j] - products[first + k][first + k]));
        SplittableRandom random = new SplittableRandom(seed);
        NeighbourGraph graph = new NeighbourGraph(
                List.of(nearness), IntStream.range(0, products.length).toArray());
        return new KMeans(graph.embedding(classes, random)).normalised().classes(classes, random);
    }
}
