package org.mimax.fit.search;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** For data that has clusters: spectral clustering, and k-means on all columns. */
final class ClusterStart implements Start {
    @Override
    public List<Supplier<int[]>> guesses(Stage stage, SplittableRandom random) {
        int classes = stage.classes;
        List<Supplier<int[]>> guesses = new ArrayList<>();
        stage.graph.ifPresent(graph -> {
            for (double size : Tuning.EMBEDDING_SIZES) {
                SplittableRandom own = random.split();
                guesses.add(() -> new KMeans(graph.embedding((int) (size * classes), own))
                        .normalised()
                        .classes(classes, own));
            }
            SplittableRandom own = random.split();
            guesses.add(() -> new KMeans(
                            stage.views.stream().flatMap(RidgeView::coordinates).toArray(double[][]::new))
                    .classes(classes, own));
        });
        return guesses;
    }
}
