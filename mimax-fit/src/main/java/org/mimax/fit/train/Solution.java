package org.mimax.fit.train;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.fit.model.Ensemble;

/**
 * What a search found.
 *
 * @param style the one that did best on these rows
 * @param ridges each view's, as an index into {@link Tuning#RIDGES}
 * @param trust how far the classes follow the clusters in the data, as {@link GraphPrior#trust}
 * @param isClear whether these rows were enough to show what is shared
 * @param rows how many they were
 */
public record Solution(
        Ensemble ensemble, CoTraining.Style style, List<Integer> ridges, double trust, boolean isClear, int rows) {
    /** That is the smallest class that no label names. */
    public Solution withoutLastClass() {
        int[] kept = IntStream.range(0, ensemble.shares.length - 1).toArray();
        double[] shares = Dense.pick(ensemble.shares, kept);
        return new Solution(
                new Ensemble(
                        ensemble.classifiers.stream()
                                .map(own -> own.renamed(kept))
                                .toList(),
                        Dense.scaled(shares, 1 / Arrays.stream(shares).sum()),
                        0),
                style,
                ridges,
                trust,
                isClear,
                rows);
    }
}
