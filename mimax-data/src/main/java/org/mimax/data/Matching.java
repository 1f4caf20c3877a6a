package org.mimax.data;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The best naming of classes: the Hungarian method. */
public final class Matching {
    private Matching() {}

    /** For each row of a square table its column, such that the chosen cells have the greatest sum. */
    public static int[] best(double[][] table) {
        int n = table.length;
        double[] rowPrices = new double[n];
        double[] columnPrices = new double[n + 1];
        int[] owners = new int[n + 1];
        Arrays.fill(owners, -1);
        for (int row = 0; row < n; row++) {
            // The shortest path that frees a column, starting from the spare column n.
            double[] slack = new double[n];
            Arrays.fill(slack, Double.POSITIVE_INFINITY);
            int[] cameFrom = new int[n];
            boolean[] visited = new boolean[n + 1];
            int column = n;
            owners[n] = row;
            while (owners[column] >= 0) {
                visited[column] = true;
                int next = -1;
                for (int j = 0; j < n; j++) {
                    double cost = -table[owners[column]][j] - rowPrices[owners[column]] - columnPrices[j];
                    if (!visited[j] && cost < slack[j]) {
                        slack[j] = cost;
                        cameFrom[j] = column;
                    }
                    next = !visited[j] && (next < 0 || slack[j] < slack[next]) ? j : next;
                }
                double step = slack[next];
                for (int j = 0; j <= n; j++) {
                    if (visited[j]) {
                        rowPrices[owners[j]] += step;
                        columnPrices[j] -= step;
                    } else {
                        slack[j] -= step;
                    }
                }
                column = next;
            }
            for (; column != n; column = cameFrom[column]) {
                owners[column] = owners[cameFrom[column]];
            }
        }
        int[] columns = new int[n];
        IntStream.range(0, n).forEach(j -> columns[owners[j]] = j);
        return columns;
    }

    /** The greatest sum itself. */
    public static double bestSum(double[][] table) {
        int[] columns = best(table);
        return IntStream.range(0, table.length)
                .mapToDouble(i -> table[i][columns[i]])
                .sum();
    }
}
