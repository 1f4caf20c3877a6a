package org.mimax.benchmarks;

import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.fit.Fitting;

/**
 * Whether rows that lack a view are better kept or deleted. A share of the first view is emptied, and the error is that of all
 * rows, each from the views that it has. Its arguments are folders, as {@link LabelledViews#of} takes them.
 */
public final class MissingViews {
    private static final int SEEDS = 4;

    private MissingViews() {}

    public static void main(String[] args) throws IOException {
        System.out.println("data, share emptied, kept, deleted");
        for (String argument : args) {
            LabelledViews data = LabelledViews.of(argument);
            for (double share : new double[] {0.2, 0.4, 0.6}) {
                double[] sums = new double[2];
                IntStream.range(0, SEEDS).forEach(seed -> Dense.add(sums, 1.0 / SEEDS, errors(data, share, seed)));
                System.out.printf(Locale.ROOT, "%s, %.1f, %.3f, %.3f%n", data.name(), share, sums[0], sums[1]);
            }
        }
    }

    private static double[] errors(LabelledViews data, double share, int seed) {
        int[] order = Dense.shuffled(data.classes().size(), new SplittableRandom(seed));
        int emptied = (int) (share * order.length);
        double[][][] kept = data.views().toArray(double[][][]::new);
        kept[0] = kept[0].clone();
        Arrays.stream(order, 0, emptied).forEach(i -> kept[0][i] = Dense.scaled(kept[0][i], Double.NaN));
        int[] whole = Arrays.stream(order, emptied, order.length).sorted().toArray();
        double[][][] deleted =
                Arrays.stream(kept).map(view -> Dense.pick(view, whole)).toArray(double[][][]::new);

        return Stream.of(kept, deleted)
                .map(views -> Fitting.of(views)
                        .classes(data.classCount())
                        .seed(seed)
                        .refits(0)
                        .fit()
                        .model()
                        .probabilities(kept))
                .map(probabilities ->
                        Arrays.stream(probabilities).mapToInt(Dense::largest).toArray())
                .mapToDouble(found -> LabelledViews.distance(data.truth(), found))
                .toArray();
    }
}
