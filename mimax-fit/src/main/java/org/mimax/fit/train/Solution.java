package org.mimax.fit.train;

import java.util.List;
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
        Ensemble ensemble, CoTraining.Style style, List<Integer> ridges, double trust, boolean isClear, int rows) {}
