package org.mimax.simulation;

import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import org.mimax.api.View;
import org.mimax.simulation.Method.Outcome;
import org.mimax.simulation.Method.Weights;

/**
 * The two views as a {@link Method} sees them: with unit covariance, and in an order that depends on their content
 * alone. Methods treat the first and the second differently, and this way swapping the views still swaps the result.
 */
final class Views {
    private final Whitening one;
    private final Whitening two;
    private final boolean swapped;
    private final boolean whitened;

    /** The pairs, less the one that centring uses up. */
    private final int freePairs;

    private @Nullable CanonicalPair canonical;

    private Views(Whitening first, Whitening second, boolean whitened, int freePairs) {
        // The length of a whitened row does not depend on the units, so neither does the order.
        swapped = Comparator.comparingInt(Whitening::size)
                        .thenComparingDouble(view -> Dense.dot(view.rows[0], view.rows[0]))
                        .thenComparing(view -> view.rows, (a, b) -> Arrays.compare(a, b, Arrays::compare))
                        .compare(first, second)
                < 0;
        one = swapped ? second : first;
        two = swapped ? first : second;
        this.whitened = whitened;
        this.freePairs = freePairs;
    }

    static Views of(PairedData data, boolean alwaysWhiten) {
        double[][] first = data.rows(View.FIRST);
        double[][] second = data.rows(View.SECOND);
        if (data.isWhite() && !alwaysWhiten) {
            return new Views(Whitening.none(first), Whitening.none(second), false, data.pairs());
        }
        boolean centred = !data.isWhite();
        return new Views(
                Whitening.of(first, centred, "first"),
                Whitening.of(second, centred, "second"),
                true,
                data.pairs() - (centred ? 1 : 0));
    }

    double[][] rows(View view) {
        return (view == View.FIRST ? one : two).rows;
    }

    /** Whether the sample itself has unit covariance, so that {@link #canonical()} applies. */
    boolean isWhitened() {
        return whitened;
    }

    /** With so few pairs, some direction of one whitened view equals some direction of the other, whatever the data. */
    boolean hasTooFewPairs() {
        return whitened && freePairs <= one.size() + two.size();
    }

    Outcome principalComponents() {
        double[] first = new double[one.size()];
        double[] second = new double[two.size()];
        first[0] = second[0] = 1;
        return new Outcome(Weights.ofPerceptrons(first, second), Fit.Status.TOO_FEW_PAIRS);
    }

    CanonicalPair canonical() {
        if (canonical == null) {
            canonical = CanonicalPair.of(one.rows, two.rows, freePairs);
        }
        return canonical;
    }

    Fit.Students inOriginalUnits(Weights weights) {
        Network a = one.network(weights.first());
        Network b = two.network(weights.second());
        return swapped ? new Fit.Students(b, a) : new Fit.Students(a, b);
    }
}
