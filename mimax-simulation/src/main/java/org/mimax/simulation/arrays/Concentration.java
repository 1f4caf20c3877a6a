package org.mimax.simulation.arrays;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.simulation.views.CanonicalAnalysis;

/**
 * A few rows that stand out in both views make a perfect canonical correlation, which hides any real signal. They are no
 * class, and tell nothing of the other rows.
 */
final class Concentration {
    /** In fewer Gaussian rows, a handful carry much of the variance by chance. */
    private static final int LEAST_ROWS = 50;

    /** The share of the variance that a handful must carry, and how far above the average each of them must be. */
    private static final double MOST_OF_IT = 0.6;

    private static final double STANDS_OUT = 10;

    private Concentration() {}

    static int handful(int rows) {
        return (int) (Math.sqrt(rows) / 2);
    }

    /** The rows that carry the two leading canonical fields, which have unit variance, if a handful do. */
    static Set<Integer> carriers(CanonicalAnalysis analysis) {
        double[] first = Dense.times(analysis.one.standard.rows, analysis.one.onColumns(analysis.pairs.first[0]));
        double[] second = Dense.times(analysis.two.standard.rows, analysis.two.onColumns(analysis.pairs.second[0]));
        if (first.length < LEAST_ROWS) {
            return Set.of();
        }
        double[] loads = new double[first.length];
        Arrays.setAll(loads, i -> (first[i] * first[i] + second[i] * second[i]) / 2);
        List<Integer> heaviest = IntStream.range(0, loads.length)
                .filter(i -> loads[i] > STANDS_OUT)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -loads[i]))
                .limit(handful(loads.length))
                .toList();
        double carried = heaviest.stream().mapToDouble(i -> loads[i]).sum();
        return carried > MOST_OF_IT * loads.length ? Set.copyOf(heaviest) : Set.of();
    }
}
