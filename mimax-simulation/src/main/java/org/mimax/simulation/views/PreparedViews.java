package org.mimax.simulation.views;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.simulation.teachers.Pairs;
import org.mimax.simulation.teachers.Units;

/**
 * The views as a learner sees them.
 *
 * @param given in the order of the pairs
 * @param ordered the same in an order that depends on their content alone. Learners treat the first and the second
 *     differently, and this way swapping the views still swaps the result
 * @param analysis only where the sample itself has unit covariance
 * @param correlated whether that analysis found more than chance
 */
public record PreparedViews(
        Pairs pairs,
        List<? extends Coordinates> given,
        List<? extends Coordinates> ordered,
        Optional<CanonicalAnalysis> analysis,
        boolean correlated) {
    /** The pairs as they are, which is what the theory assumes. */
    public static PreparedViews asDrawn(Pairs pairs) {
        List<Columns> given = IntStream.range(0, pairs.views.size())
                .mapToObj(view ->
                        new Columns(pairs.views.get(view), pairs.kind.sides().get(view)))
                .toList();
        Comparator<Columns> size = Comparator.<Columns>comparingInt(
                        view -> view.side().inputs())
                .thenComparingDouble(view -> Dense.dot(view.rows()[0], view.rows()[0]));
        return new PreparedViews(
                pairs, given, given.stream().sorted(size.reversed()).toList(), Optional.empty(), false);
    }

    /**
     * With no more free pairs than inputs, some direction of one whitened view equals one of the other, whatever the data.
     * The views then stay as they are given, with no analysis.
     *
     * @param ownBasis whether the coordinates must not depend on the columns, but only on the space that they span
     */
    public static PreparedViews whitened(Pairs pairs, List<Columns> standardised, int freePairs, boolean ownBasis) {
        List<Whitening> given = standardised.stream().map(Whitening::new).toList();
        if (freePairs <= given.stream().mapToInt(Whitening::size).sum()) {
            return new PreparedViews(pairs, standardised, standardised, Optional.empty(), false);
        }
        // The length of a whitened row does not depend on the units, so neither does the order.
        Comparator<Whitening> size = Comparator.comparingInt(Whitening::size)
                .thenComparingDouble(view -> Dense.dot(view.row(0), view.row(0)))
                .thenComparing(view -> view.standard.rows(), (a, b) -> Arrays.compare(a, b, Arrays::compare));
        List<Whitening> ordered = given.stream().sorted(size.reversed()).toList();
        if (ownBasis) {
            ordered.forEach(Whitening::turnToOwnBasis);
        }
        CanonicalAnalysis analysis = new CanonicalAnalysis(
                ordered.get(0), ordered.get(1), freePairs, pairs.classes().freeVectors());
        return new PreparedViews(pairs, given, ordered, Optional.of(analysis), analysis.exceedsGaussianChance());
    }

    /** Something for each view, in the learner's order. */
    public <T> List<T> each(IntFunction<T> ofView) {
        return IntStream.range(0, ordered.size()).mapToObj(ofView).toList();
    }

    public double[][] rows(int view) {
        return ordered.get(view).rows();
    }

    /** Of a learner's networks the one for a given view, in its original units. */
    public Units inOriginalUnits(List<Units> networks, int view) {
        return networks.get(ordered.indexOf(given.get(view))).mapped(given.get(view)::inOriginalUnits);
    }
}
