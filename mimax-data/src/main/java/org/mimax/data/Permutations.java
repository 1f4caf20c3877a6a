package org.mimax.data;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Interruption;

/**
 * Whether outputs on rows that a fit has not seen agree more than those of independent views do. The statistic is the
 * squared norm of the sum of the views' centred outputs, and each view's rows are rearranged 999 times. That assumes
 * nothing of the distribution, only that the rearranged rows are as likely as the given ones.
 */
public final class Permutations {
    private static final int DRAWS = 999;

    /** The least p-value. */
    public static final double LEAST = 1.0 / (1 + DRAWS);

    /** A rearrangement that changes nothing but the rounding reaches the statistic too. */
    private static final double TIE = 1 - 1e-9;

    private Permutations() {}

    /**
     * The p-value.
     *
     * @param outputs for each view, a row for each thing, with centred columns
     * @param rearrangement draws an order of the things
     */
    public static double pValue(List<double[][]> outputs, Supplier<int[]> rearrangement) {
        int count = outputs.get(0).length;
        int width = outputs.get(0)[0].length;
        List<double[]> flat = outputs.stream()
                .map(rows -> Arrays.stream(rows).flatMapToDouble(Arrays::stream).toArray())
                .toList();
        double observed = statistic(flat, width, () -> IntStream.range(0, count).toArray());
        int reached = 0;
        for (int draw = 0; draw < DRAWS; draw++) {
            Interruption.check();
            reached += statistic(flat, width, rearrangement) >= observed * TIE ? 1 : 0;
        }
        return (1 + reached) / (1.0 + DRAWS);
    }

    /** The same where each view has a number for each pair of things. */
    public static double pValueOfPairs(List<double[][]> matrices, Supplier<int[]> rearrangement) {
        int count = matrices.get(0).length;
        return pValue(
                matrices.stream()
                        .map(rows -> Arrays.stream(rows)
                                .flatMapToDouble(Arrays::stream)
                                .mapToObj(cell -> new double[] {cell})
                                .toArray(double[][]::new))
                        .toList(),
                () -> {
                    int[] order = rearrangement.get();
                    int[] ofPairs = new int[count * count];
                    Arrays.setAll(ofPairs, k -> order[k / count] * count + order[k % count]);
                    return ofPairs;
                });
    }

    /** The p-value for samples that are independent of each other. */
    public static double pValue(List<double[][]> outputs, SplittableRandom random) {
        return pValue(outputs, () -> Dense.shuffled(outputs.get(0).length, random));
    }

    private static double statistic(List<double[]> outputs, int width, Supplier<int[]> orders) {
        double[] sum = outputs.get(0).clone();
        for (double[] view : outputs.subList(1, outputs.size())) {
            int[] order = orders.get();
            for (int i = 0; i < order.length; i++) {
                for (int c = 0; c < width; c++) {
                    sum[i * width + c] += view[order[i] * width + c];
                }
            }
        }
        return Dense.dot(sum, sum);
    }
}
