package org.mimax.fit.train;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;

/** What the labels alone say: each view regresses on them, which a factor that is strong but beside the point cannot mislead. */
final class LabelInitialisation implements Initialisation {
    @Override
    public List<Supplier<int[]>> guesses(Stage stage, SplittableRandom random) {
        return stage.labels.rows.length == 0
                ? List.of()
                : Tuning.LABEL_RIDGES.stream()
                        .<Supplier<int[]>>map(ridge -> () -> guess(stage, ridge))
                        .toList();
    }

    private static int[] guess(Stage stage, int ridge) {
        double[][] targets = new double[stage.classes][stage.labels.classes.length];
        stage.labels.impose(targets, 1);
        // Each class counts alike, however many labels it has.
        Arrays.setAll(
                targets,
                c -> Dense.scaled(
                        targets[c], 1 / Math.max(1, Arrays.stream(targets[c]).sum())));
        double[][] centred = Posteriors.standardise(targets);
        double[][] scores = new double[stage.classes][targets[0].length];
        for (RidgeView view : stage.views) {
            double[][] own = view.beyondCovariates(
                    view.rows() == view.samples() ? centred : Posteriors.standardise(view.own(centred)));
            double[][] predictions = view.spread(view.smoother.regression().leaveOneOut(own, ridge));
            IntStream.range(0, scores.length).forEach(c -> Dense.add(scores[c], 1, predictions[c]));
        }
        stage.labels.impose(scores, 1);
        return Posteriors.likeliest(scores);
    }
}
