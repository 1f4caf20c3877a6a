package org.mimax.fit.search;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** One way to guess at the classes. Starts matter more than the training does, so there are many. */
interface Start {
    List<Start> ALL = List.of(new CcaStart(), new ClusterStart(), new LabelStart());

    /** Each guess is a job with a random stream of its own, and gives each thing's class. */
    List<Supplier<int[]>> guesses(Stage stage, SplittableRandom random);
}
