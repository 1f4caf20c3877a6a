package org.mimax.fit.train;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** For data that has clusters: spectral clustering. */
final class SpectralInitialisation implements Initialisation {
    @Override
    public List<Supplier<int[]>> guesses(Stage stage, SplittableRandom random) {
        SplittableRandom own = random.split();
        return stage.graph.stream()
                .<Supplier<int[]>>map(graph -> () ->
                        stage.decomposed.spectral(stage.classes).normalised().classes(stage.classes, own))
                .toList();
    }
}
