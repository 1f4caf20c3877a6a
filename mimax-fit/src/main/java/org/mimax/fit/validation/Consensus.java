package org.mimax.fit.validation;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.ContingencyTable;
import org.mimax.data.Matching;
import org.mimax.data.Products;
import org.mimax.fit.model.Ensemble;
import org.mimax.fit.transform.Pipeline;

/** Several fits of the same views, with their class labels aligned. */
final class Consensus {
    /** Fits are compared on so many rows at most. */
    static final int COMPARED = 3000;

    /** The names settle within a few rounds. */
    private static final int ROUNDS = 3;

    private static final int STRAYS = 2;

    private final List<Ensemble> fits;
    private final List<Pipeline> views;
    private final int classes;

    /** The rows on which they are compared, and each fit's probabilities there. */
    final int[] compared;

    private final List<double[][]> probabilities;

    Consensus(List<Ensemble> fits, List<Pipeline> views, int[] rows) {
        this.fits = fits;
        this.views = views;
        classes = fits.get(0).shares.length;
        compared = Arrays.copyOf(Holdout.shuffled(rows, new SplittableRandom(0)), Math.min(rows.length, COMPARED));
        Arrays.sort(compared);
        probabilities = fits.parallelStream()
                .map(fit -> fit.probabilities(views, compared))
                .toList();
    }

    /** Whether most fits fill every class. */
    boolean isFilled() {
        return 2 * probabilities.stream().filter(Consensus::fills).count() > fits.size();
    }

    /** Whether some rows' probabilities put more than a stray row or two into every class. */
    static boolean fills(double[][] probabilities) {
        int[] sizes = Ensemble.sizes(Ensemble.classes(probabilities), probabilities[0].length);
        return Arrays.stream(sizes).allMatch(size -> size > STRAYS);
    }

    /** The mean adjusted Rand index of two of the fits; 1 if there is only one. */
    double agreement() {
        return overPairs(ContingencyTable::randIndex);
    }

    /** Whether the fits have the same classes, though their boundaries may differ. */
    boolean hasSoundClasses() {
        List<int[]> found = probabilities.stream().map(Ensemble::classes).toList();
        return Arrays.stream(new Stability(found, found.get(0), classes).ofClasses)
                .allMatch(own -> own >= Stability.SOUND);
    }

    /** The share of the rows that two of them give the same class, at the best naming. */
    double sameClass() {
        return overPairs(both -> Matching.bestSum(both.joint));
    }

    private double overPairs(ToDoubleFunction<ContingencyTable> figure) {
        List<int[]> found = probabilities.stream().map(Ensemble::classes).toList();
        return IntStream.range(0, found.size())
                .boxed()
                .flatMap(a ->
                        IntStream.range(0, a).mapToObj(b -> ContingencyTable.of(found.get(a), found.get(b), classes)))
                .mapToDouble(figure)
                .average()
                .orElse(1);
    }

    /** The mean of the fits' probabilities for any rows. */
    double[][] mean(int[] rows) {
        int[][] names = names();
        double[][] mean = new double[rows.length][classes];
        for (int f = 0; f < names.length; f++) {
            double[][] own = fits.get(f).probabilities(views, rows);
            for (int i = 0; i < rows.length; i++) {
                Dense.add(mean[i], 1.0 / names.length, Dense.pick(own[i], names[f]));
            }
        }
        return mean;
    }

    /** For each fit and common name, its own class. Each fit in turn lends the first names, and the naming that agrees most wins. */
    private int[][] names() {
        int count = fits.size();
        double[][][][] overlaps = new double[count][count][][];
        IntStream.range(0, count)
                .forEach(a -> Arrays.setAll(
                        overlaps[a], b -> Products.transposeTimes(probabilities.get(a), probabilities.get(b))));
        int[][] best = {};
        double most = -1;
        for (int first = 0; first < count; first++) {
            int[][] names = Stream.of(overlaps[first]).map(Matching::best).toArray(int[][]::new);
            double agreement = 0;
            for (int turn = 0; turn < ROUNDS * count; turn++) {
                int own = turn % count;
                double[][] withOthers = new double[classes][classes];
                IntStream.range(0, count)
                        .filter(other -> other != own)
                        .forEach(other -> IntStream.range(0, classes)
                                .forEach(c -> Dense.add(withOthers[c], 1, overlaps[other][own][names[other][c]])));
                names[own] = Matching.best(withOthers);
                agreement = (own == 0 ? 0 : agreement)
                        + IntStream.range(0, classes)
                                .mapToDouble(c -> withOthers[c][names[own][c]])
                                .sum();
            }
            // Several starts end in the same naming, and rounding must not choose between them.
            if (agreement > most * (1 + 1e-9)) {
                most = agreement;
                best = names;
            }
        }
        return best;
    }

    /** How the fits bear out given classes of some rows. */
    Stability stability(int[] rows, int[] given) {
        return new Stability(
                fits.stream()
                        .map(fit -> Ensemble.classes(fit.probabilities(views, rows)))
                        .toList(),
                given,
                classes);
    }
}
