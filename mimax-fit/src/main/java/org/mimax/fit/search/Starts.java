package org.mimax.fit.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;

/** First guesses at the classes. They matter more than the training does, so there are many, of three kinds. */
final class Starts {
    private static final int FINE_SWEEPS = 6;

    private final List<RidgeView> views;
    private final int classes;
    private final int[] labels;
    private final Optional<NeighbourGraph> graph;

    Starts(List<RidgeView> views, int classes, int[] labels, Optional<NeighbourGraph> graph) {
        this.views = views;
        this.classes = classes;
        this.labels = labels;
        this.graph = graph;
    }

    /** Each is a job, with a random stream of its own. */
    List<Supplier<double[][]>> all(SplittableRandom random) {
        List<Supplier<double[][]>> starts = new ArrayList<>();
        List<ToDoubleFunction<RidgeView>> ridges =
                List.of(view -> Dense.mean(view.eigenvalues), view -> view.eigenvalues[0]);
        List<SplittableRandom> streams = List.of(random.split(), random.split());
        List<KMeans> shared = IntStream.range(0, ridges.size())
                .parallel()
                .mapToObj(k ->
                        new KMeans(new SharedCoordinates(views, ridges.get(k)).leading(2 * classes, streams.get(k))))
                .toList();
        for (KMeans space : shared.stream()
                .flatMap(plain -> Stream.of(plain, plain.normalised()))
                .toList()) {
            SplittableRandom coarse = random.split();
            SplittableRandom fine = random.split();
            starts.add(() -> merged(space.classes(2 * classes, fine)));
            starts.add(() -> Soft.oneHot(space.classes(classes, coarse), classes));
            if (Arrays.stream(labels).anyMatch(label -> label >= 0)) {
                starts.add(() -> Soft.oneHot(space.nearestCentroid(labels, classes), classes));
            }
        }
        graph.ifPresent(neighbours -> addClusters(neighbours, starts, random));
        return starts;
    }

    /** Twice as many classes, trained briefly and then merged, find a rare class that k-means would pass over. */
    private double[][] merged(int[] fine) {
        int[] none = IntStream.generate(() -> -1).limit(labels.length).toArray();
        return new Merit(classes, labels.length)
                .merged(new CoTraining(views, Soft.oneHot(fine, 2 * classes), Search.SEARCHING, none)
                        .run(FINE_SWEEPS, Search.ROUGHLY, joint -> Advice.NONE));
    }

    /** For data that has clusters: spectral clustering, and k-means on all columns. */
    private void addClusters(NeighbourGraph neighbours, List<Supplier<double[][]>> starts, SplittableRandom random) {
        for (int dimensions : new int[] {classes, classes * 3 / 2}) {
            SplittableRandom own = random.split();
            starts.add(() -> Soft.oneHot(
                    new KMeans(neighbours.embedding(dimensions, own))
                            .normalised()
                            .classes(classes, own),
                    classes));
        }
        SplittableRandom own = random.split();
        starts.add(() -> Soft.oneHot(
                new KMeans(views.stream().flatMap(RidgeView::coordinates).toArray(double[][]::new))
                        .classes(classes, own),
                classes));
    }
}
