package org.mimax.simulation.arrays;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.data.Permutations;
import org.mimax.data.Products;
import org.mimax.simulation.views.CanonicalAnalysis;
import org.mimax.simulation.views.CanonicalPairs;
import org.mimax.simulation.views.Whitening;

/** Whether independent views, with rows of any distribution, would be as correlated less than once in a hundred times. */
record CanonicalSignificance(CanonicalAnalysis analysis) {
    /**
     * The permutation test says yes if none of the first 249 reaches the correlation, or at most 6 of 999. Chance does
     * either in under 0.9% of the cases, which leaves 0.1% for the held-out shortcut.
     */
    private static final int CLEAR_AFTER = 249;

    private static final int PERMUTATIONS = 999;
    private static final int MOST_REACHING = 6;

    /** How many standard deviations above its Gaussian mean Mardia's kurtosis may be. */
    private static final double KURTOSIS_SLACK = 3.5;

    /**
     * A clear signal shows on held-out rows, which is cheap. Otherwise rows that look Gaussian keep the verdict of Johnstone's
     * threshold, and all others get a permutation test.
     */
    boolean holds(boolean ifGaussian, boolean rowsAllDiffer) {
        if (ifGaussian && showsOnHeldOutRows()) {
            return true;
        }
        boolean looksGaussian = rowsAllDiffer && hasLightTails(analysis.one) && hasLightTails(analysis.two);
        return looksGaussian ? ifGaussian : survivesPermutations();
    }

    private boolean showsOnHeldOutRows() {
        CanonicalPairs fitted = new CanonicalPairs(analysis.crossOfTheRest, 1);
        List<double[][]> outputs =
                List.of(heldOutFields(analysis.one, fitted.first[0]), heldOutFields(analysis.two, fitted.second[0]));
        return Permutations.pValue(outputs, new SplittableRandom(1)) == Permutations.LEAST;
    }

    private double[][] heldOutFields(Whitening view, double[] direction) {
        double[] fields = Dense.times(Dense.pick(view.standard.rows, analysis.heldOut), view.onColumns(direction));
        double mean = Arrays.stream(fields).average().orElse(0);
        return Dense.transpose(new double[][] {Each.value(fields, field -> field - mean)});
    }

    private boolean hasLightTails(Whitening view) {
        double kurtosis = Dense.mean(Each.value(Dense.squaredLengths(view.rows()), square -> square * square));
        int count = analysis.count;
        double gaussian = view.size() * (view.size() + 2.0);
        return kurtosis <= gaussian * (count - 1) / (count + 1) + KURTOSIS_SLACK * Math.sqrt(8 * gaussian / count);
    }

    private boolean survivesPermutations() {
        SplittableRandom random = new SplittableRandom(2);
        int reached = 0;
        for (int done = 0;
                done < PERMUTATIONS && reached <= MOST_REACHING && (reached > 0 || done < CLEAR_AFTER);
                done++) {
            double[][] cross = Products.transposeTimes(
                    analysis.one.rows(), Dense.pick(analysis.two.rows(), Dense.shuffled(analysis.count, random)));
            reached += new CanonicalPairs(cross, 1).strength >= analysis.pairs.strength * (1 - 1e-9) ? 1 : 0;
        }
        return reached <= MOST_REACHING;
    }
}
