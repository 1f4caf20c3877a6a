package org.mimax.simulation.views;

import java.util.List;
import java.util.Optional;
import org.mimax.api.View;
import org.mimax.simulation.Fit;
import org.mimax.simulation.teachers.Pairs;
import org.mimax.simulation.teachers.Side;
import org.mimax.simulation.teachers.Units;

/**
 * The two views as a learner sees them, in an order that depends on their content alone. Learners treat the first and the
 * second differently, and this way swapping the views still swaps the result.
 */
public interface PreparedViews {
    /** A network, and what is subtracted from a row before its weights apply. */
    final class Student {
        public final Units units;
        public final double[] centre;

        public Student(Units units, double[] centre) {
            this.units = units;
            this.centre = centre;
        }
    }

    /**
     * Prepares pairs for a learner.
     *
     * @param whiten whether even drawn pairs need unit covariance in the sample itself
     * @param ownBasis whether the learner's random numbers refer to the coordinates, which then must not depend on the columns
     */
    static PreparedViews of(Pairs pairs, boolean whiten, boolean ownBasis) {
        return pairs.source.isPresent() && !whiten
                ? new DrawnViews(pairs, pairs.source.get())
                : WhitenedViews.of(pairs, ownBasis);
    }

    static double bytes(int pairs, int inputs1, int inputs2) {
        return Whitening.bytes(pairs, inputs1) + Whitening.bytes(pairs, inputs2);
    }

    Pairs pairs();

    double[][] rows(View view);

    /** What is known of the weights and the inputs in these coordinates. */
    Side side(View view);

    /** The canonical directions, one for each free vector, where the sample has unit covariance. */
    Optional<CanonicalPairs> canonical();

    /** The two students, in the order and the units of the given pairs. */
    List<Student> inOriginalUnits(Units first, Units second);

    /** Students for pairs so few that some direction of one whitened view equals one of the other, whatever the data. */
    default Optional<List<Student>> fallback() {
        return Optional.empty();
    }

    /** The status that overrules a learner's own, since whitening makes chance correlations look as good as real ones. */
    default Optional<Fit.Status> verdict() {
        return Optional.empty();
    }

    /** Whether these are drawn pairs whose canonical correlation is no more than chance. */
    default boolean isDrawnWithoutSignal() {
        return false;
    }
}
