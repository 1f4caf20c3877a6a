package org.mimax.fit.train;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.mimax.fit.table.Labels;

/** K-means on the components of ridge CCA, at each ridge; and there the labels' nearest centroids. */
final class CcaInitialisation implements Initialisation {

    @Override
    public List<Supplier<int[]>> guesses(Stage stage, SplittableRandom random) {
        int classes = stage.classes;
        int many = Tuning.FINENESS * classes;
        List<Supplier<int[]>> guesses = new ArrayList<>();
        List<KMeans> shared = IntStream.range(0, Decomposed.RIDGES.size())
                .parallel()
                .mapToObj(ridge -> stage.decomposed.shared(ridge, classes))
                .toList();
        for (int ridge = 0; ridge < shared.size(); ridge++) {
            KMeans space = shared.get(ridge).normalised();
            // A rare class lies far out, which only the lengths show, so one start keeps them.
            KMeans ofFine = ridge == 0 ? shared.get(0) : space;
            SplittableRandom coarse = random.split();
            SplittableRandom fine = random.split();
            if (classes <= Tuning.MOST_TO_MERGE) {
                guesses.add(() ->
                        Posteriors.likeliest(merged(stage, Posteriors.oneHot(ofFine.classes(many, fine), many))));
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
        return stage.information.merged(
                new CoTraining(stage.views, fine, Tuning.SEARCHING, Labels.none(fine[0].length))
                        .run(Tuning.FINE_SWEEPS, Tuning.ROUGHLY, joint -> GraphPrior.NONE),
                stage.graph);
    }
}
