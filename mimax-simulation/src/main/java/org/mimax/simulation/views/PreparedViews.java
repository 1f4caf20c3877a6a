package org.mimax.simulation.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.simulation.teachers.Pairs;
import org.mimax.simulation.teachers.Side;

/**
 * The views as a learner sees them.
 *
 * @param order for each of the learner's views its index among the given ones, which depends on their content alone.
 *     Learners treat the first and the second differently, and this way swapping the views still swaps the result
 * @param analysis only where the sample itself has unit covariance
 * @param correlated whether that analysis found more than chance
 */
public record PreparedViews(
        Pairs pairs,
        List<Coordinates> given,
        List<Integer> order,
        Optional<CanonicalAnalysis> analysis,
        boolean correlated) {
    /** The pairs as they are, which is what the theory assumes. */
    public static PreparedViews asDrawn(Pairs pairs) {
        List<Coordinates> given = new ArrayList<>();
        for (Side side : pairs.kind.sides()) {
            double[][] rows = pairs.views.get(given.size());
            given.add(new Coordinates(() -> rows, side, weights -> weights, new double[side.inputs()]));
        }
        Comparator<double[][]> size = Comparator.<double[][]>comparingInt(rows -> rows[0].length)
                .thenComparingDouble(rows -> Dense.dot(rows[0], rows[0]));
        List<Integer> order = pairs.kind.second().known()
                ? falling(pairs.kind.sides(), Comparator.comparing(side -> !side.known()))
                : falling(pairs.views, size);
        return new PreparedViews(pairs, given, order, Optional.empty(), false);
    }

    private static <T> List<Integer> falling(List<T> views, Comparator<T> size) {
        return IntStream.range(0, views.size())
                .boxed()
                .sorted(Comparator.comparing(views::get, size.reversed()))
                .toList();
    }

    /**
     * With no more free pairs than inputs, some direction of one whitened view equals one of the other, whatever the data.
     * The views then stay as they are given, with no analysis.
     *
     * @param ownBasis whether the coordinates must not depend on the columns, but only on the space that they span
     */
    public static PreparedViews whitened(Pairs pairs, List<Columns> standardised, int freePairs, boolean ownBasis) {
        List<Whitening> white = standardised.stream().map(Whitening::new).toList();
        // The length of a whitened row does not depend on the units, so neither does the order.
        Comparator<Whitening> size = Comparator.comparingInt(Whitening::size)
                .thenComparingDouble(view -> Dense.dot(view.row(0), view.row(0)))
                .thenComparing(view -> view.standard.rows, (a, b) -> Arrays.compare(a, b, Arrays::compare));
        List<Integer> order = falling(white, size);
        Whitening one = white.get(order.get(0));
        Whitening two = white.get(order.get(1));
        if (freePairs <= one.size() + two.size()) {
            List<Coordinates> given = standardised.stream()
                    .map(view -> view.under(() -> view.rows, view.scale.length, weights -> weights))
                    .toList();
            return new PreparedViews(pairs, given, order, Optional.empty(), false);
        }
        if (ownBasis) {
            white.forEach(Whitening::turnToOwnBasis);
        }
        List<Coordinates> given = white.stream()
                .map(view -> view.standard.under(view::rows, view.size(), view::onColumns))
                .toList();
        CanonicalAnalysis analysis =
                new CanonicalAnalysis(one, two, freePairs, pairs.classes().freeVectors());
        return new PreparedViews(pairs, given, order, Optional.of(analysis), analysis.exceedsGaussianChance());
    }

    /** Something for each view, in the learner's order. */
    public <T> List<T> each(IntFunction<T> ofView) {
        return IntStream.range(0, order.size()).mapToObj(ofView).toList();
    }

    public double[][] rows(int view) {
        return given.get(order.get(view)).rows.get();
    }

    /** The free vectors of the teacher that drew a view, with a mean square of 1. */
    public double[][] truth(int view) {
        return Each.row(
                pairs.kind.teacher(order.get(view), pairs.seed).freeVectors(),
                vector -> Dense.scaled(vector, Math.sqrt(vector.length)));
    }

    public boolean isKnown(int view) {
        return pairs.kind.side(order.get(view)).known();
    }

    /** Refuses a committee that a view has too few inputs for. */
    public void checkRoom(int view, int hiddenUnits) {
        int inputs = rows(view)[0].length;
        if (inputs < hiddenUnits) {
            throw new IllegalArgumentException("a committee of " + hiddenUnits
                    + " orthonormal units needs as many independent inputs, but a view has " + inputs);
        }
    }

    public Side side(int view) {
        return given.get(order.get(view)).side;
    }
}
