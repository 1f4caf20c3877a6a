package org.mimax.fit.train;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;

/** What searches on the same rows share, whatever their number of classes: the decomposed views, the graph and the embeddings. */
final class Decomposed {
    /** CCA is done at a weak ridge, and at a strong one, which wide views need. */
    static final List<ToDoubleFunction<RidgeView>> RIDGES =
            List.of(RidgeView::meanEigenvalue, view -> view.eigenvalues[0]);

    /** An embedding is found for a multiple of so many classes, so that it serves the neighbouring numbers too. */
    private static final int STEP = 4;

    final List<RidgeView> inGivenOrder;

    /** Sorted by their spectra, so that their order cannot matter. */
    final List<RidgeView> views;

    final Optional<NeighbourGraph> graph;

    private final Map<List<Integer>, double[][]> embeddings = new ConcurrentHashMap<>();

    Decomposed(List<RidgeView> given, Optional<int[]> groups, boolean withGraph) {
        inGivenOrder = given;
        views = given.stream()
                .sorted(Comparator.<RidgeView>comparingDouble(view -> (float) view.eigenvalues[0])
                        .thenComparingDouble(view -> (float) Dense.dot(view.byRow[0], view.byRow[0])))
                .toList();
        int rows = given.get(0).samples();
        graph = withGraph && rows >= Tuning.LEAST_FOR_GRAPH && rows <= Tuning.MOST_FOR_GRAPH
                ? Optional.of(new NeighbourGraph(
                        views.stream()
                                .<NeighbourGraph.Similarity>map(view -> view::addCosines)
                                .toList(),
                        groups.orElseGet(() -> IntStream.range(0, rows).toArray())))
                : Optional.empty();
    }

    /** The samples in the components of CCA, at one of the {@link #RIDGES}. */
    KMeans shared(int ridge, int classes) {
        return embedding(
                ridge,
                classes,
                Tuning.FINENESS,
                count -> new MultisetCca(views, RIDGES.get(ridge)).leading(count, new SplittableRandom(ridge)));
    }

    /** The samples in the leading eigenvectors of the graph. */
    KMeans spectral(int classes) {
        return embedding(-1, classes, 1, count -> graph.orElseThrow().embedding(count, new SplittableRandom(-1)));
    }

    /** Two threads may both find one, since a thread that held a lock could be handed the other's work by the pool. */
    private KMeans embedding(int kind, int classes, int perClass, IntFunction<double[][]> leading) {
        int count = perClass * (classes == 2 ? 2 : (classes + STEP - 1) / STEP * STEP);
        double[][] all =
                Optional.ofNullable(embeddings.get(List.of(kind, count))).orElseGet(() -> leading.apply(count));
        embeddings.put(List.of(kind, count), all);
        return new KMeans(Arrays.copyOf(all, Math.min(all.length, perClass * classes)));
    }
}
