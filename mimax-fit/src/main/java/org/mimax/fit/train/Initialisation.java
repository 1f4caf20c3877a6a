package org.mimax.fit.train;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** One way to guess at the classes. Starts matter more than the training does, so there are many. */
interface Initialisation {
    List<Initialisation> ALL =
            List.of(new CcaInitialisation(), new SpectralInitialisation(), new LabelInitialisation());

    /** Each guess is a job with a random stream of its own, and gives each sample's class. */
    List<Supplier<int[]>> guesses(Stage stage, SplittableRandom random);
}
