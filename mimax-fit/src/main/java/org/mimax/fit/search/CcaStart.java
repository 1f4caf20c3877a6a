package org.mimax.fit.search;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.mimax.fit.table.Labels;

/** K-means on the components of ridge CCA, as they are and on the unit sphere; and there the labels' nearest centroids. */
final class CcaStart implements Start {
    @Override
    public List<Supplier<int[]>> guesses(Stage stage, SplittableRandom random) {
        int classes = stage.classes;
        int many = Tuning.FINENESS * classes;
        KMeans shared = new KMeans(new SharedCoordinates(stage.views).leading(many, random.split()));
        List<Supplier<int[]>> guesses = new ArrayList<>();
        for (KMeans space : List.of(shared, shared.normalised())) {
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
