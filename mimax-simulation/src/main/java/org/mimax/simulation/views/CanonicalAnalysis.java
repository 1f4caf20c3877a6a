package org.mimax.simulation.views;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.mimax.api.View;
import org.mimax.api.internal.Dense;
import org.mimax.data.Permutations;
import org.mimax.data.Products;

/** CCA of two whitened views, and whether independent views would be as correlated less than once in a hundred times. */
final class CanonicalAnalysis {
    /** The 99th percentile of the Tracy–Widom law for real matrices. */
    private static final double PERCENTILE_99 = 2.02;

    /**
     * The permutation test says yes if none of the first 249 reaches the correlation, or at most 6 of 999. Chance does
     * either in under 0.9% of the cases, which leaves 0.1% for the held-out shortcut.
     */
    private static final int CLEAR_AFTER = 249;

    private static final int PERMUTATIONS = 999;
    private static final int MOST_REACHING = 6;

    /** How many standard deviations above its Gaussian mean Mardia's kurtosis may be. */
    private static final double KURTOSIS_SLACK = 3.5;

    final CanonicalPairs pairs;
    private final Whitening one;
    private final Whitening two;
    private final int count;
    private final int[] heldOut;
    private final double[][] crossOfTheRest;

    CanonicalAnalysis(Whitening one, Whitening two, int components) {
        this.one = one;
        this.two = two;
        count = one.standard.rows.length;
        int[] order = Dense.shuffled(count, new SplittableRandom(0));
        heldOut = Arrays.copyOf(order, Math.max(1, count / 4));
        crossOfTheRest = one.cross(two, Arrays.copyOfRange(order, heldOut.length, count));
        double[][] cross = one.cross(two, heldOut);
        IntStream.range(0, cross.length).forEach(i -> Dense.add(cross[i], 1, crossOfTheRest[i]));
        pairs = new CanonicalPairs(cross, components);
        pairs.orientBy(one.row(0), two.row(0));
    }

    Set<Integer> carriers() {
        return Concentration.carriers(
                one.fields(pairs.directions(View.FIRST)[0]), two.fields(pairs.directions(View.SECOND)[0]));
    }

    /** Johnstone's approximation, which holds for Gaussian rows alone. */
    boolean exceedsGaussianChance(int freePairs) {
        double n = freePairs - 1.0;
        double phi = 2 * Math.asin(Math.sqrt((one.size() - 0.5) / n));
        double gamma = 2 * Math.asin(Math.sqrt((two.size() - 0.5) / n));
        double centre = 2 * Math.log(Math.tan((phi + gamma) / 2));
        double width = Math.cbrt(16 / (n * n * Math.pow(Math.sin(phi + gamma), 2) * Math.sin(phi) * Math.sin(gamma)));
        return pairs.strength / count / count > 1 / (1 + Math.exp(-centre - PERCENTILE_99 * width));
    }

    /**
     * The verdict on rows of any distribution. A clear signal shows on held-out rows, which is cheap. Otherwise rows that
     * look Gaussian get Johnstone's threshold, and all others a permutation test.
     */
    boolean isSignificant(int freePairs, boolean rowsAllDiffer) {
        boolean ifGaussian = exceedsGaussianChance(freePairs);
        if (ifGaussian && showsOnHeldOutRows()) {
            return true;
        }
        boolean looksGaussian = rowsAllDiffer && hasLightTails(one) && hasLightTails(two);
        return looksGaussian ? ifGaussian : survivesPermutations();
    }

    private boolean showsOnHeldOutRows() {
        CanonicalPairs fitted = new CanonicalPairs(crossOfTheRest, 1);
        List<double[][]> outputs = List.of(
                heldOutFields(one, fitted.directions(View.FIRST)[0]),
                heldOutFields(two, fitted.directions(View.SECOND)[0]));
        return Permutations.pValue(outputs, false, new SplittableRandom(1)) == Permutations.LEAST;
    }

    private double[][] heldOutFields(Whitening view, double[] direction) {
        double[] fields = Dense.times(Dense.pick(view.standard.rows, heldOut), view.onColumns(direction));
        double mean = Arrays.stream(fields).average().orElse(0);
        return Arrays.stream(fields)
                .mapToObj(field -> new double[] {field - mean})
                .toArray(double[][]::new);
    }

    private boolean hasLightTails(Whitening view) {
        double kurtosis = Arrays.stream(view.rows())
                .mapToDouble(row -> Math.pow(Dense.dot(row, row), 2))
                .average()
                .orElse(0);
        double gaussian = view.size() * (view.size() + 2.0);
        return kurtosis <= gaussian * (count - 1) / (count + 1) + KURTOSIS_SLACK * Math.sqrt(8 * gaussian / count);
    }

    private boolean survivesPermutations() {
        SplittableRandom random = new SplittableRandom(2);
        int reached = 0;
        for (int done = 0;
                done < PERMUTATIONS && reached <= MOST_REACHING && (reached > 0 || done < CLEAR_AFTER);
                done++) {
            double[][] cross =
                    Products.transposeTimes(one.rows(), Dense.pick(two.rows(), Dense.shuffled(count, random)));
            reached += new CanonicalPairs(cross, 1).strength >= pairs.strength * (1 - 1e-9) ? 1 : 0;
        }
        return reached <= MOST_REACHING;
    }
}
