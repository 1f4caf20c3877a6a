package org.mimax.fit.train;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.fit.table.Labels;

/** K-means on the components of ridge CCA, at a weak ridge and at a strong one, which wide views need; and there the labels' nearest centroids. */
final class CcaInitialisation implements Initialisation {
    private static final List<ToDoubleFunction<RidgeView>> RIDGES =
            List.of(RidgeView::meanEigenvalue, view -> view.eigenvalues[0]);

    @Override
    public List<Supplier<int[]>> guesses(Stage stage, SplittableRandom random) {
        int classes = stage.classes;
        int many = Tuning.FINENESS * classes;
        List<SplittableRandom> streams =
                RIDGES.stream().map(ridge -> random.split()).toList();
        List<KMeans> shared = IntStream.range(0, RIDGES.size())
                .parallel()
                .mapToObj(k -> new KMeans(new MultisetCca(stage.views, RIDGES.get(k)).leading(many, streams.get(k))))
                .toList();
        List<Supplier<int[]>> guesses = new ArrayList<>();
        for (KMeans space : shared.stream()
                .flatMap(plain -> Stream.of(plain, plain.normalised()))
                .toList()) {
            SplittableRandom coarse = random.split();
            SplittableRandom fine = random.split();
            if (classes <= Tuning.MOST_TO_MERGE) {
                guesses.add(() ->
                        Posteriors.likeliest(merged(stage, Posteriors.oneHot(space.classes(many, fine), many))));
            }
            guesses.add(() -> space.classes(classes, coarse));
            if (stage.labels.rows.length > 0) {
                guesses.add(() -> space.nearestCentroid(stage.labels.classes, classes));
            }
        }
        return guesses;
    }

    /** More classes, trained briefly and then merged, find a rare class that k-means would pass over. */
    private static double[][] merged(Stage stage, double[][] fine) {
        return stage.information.merged(new CoTraining(stage.views, fine, Tuning.SEARCHING, Labels.none(fine[0].length))
                .run(Tuning.FINE_SWEEPS, Tuning.ROUGHLY, joint -> GraphPrior.NONE));
    }
}
