package org.mimax.api;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;

/**
 * The transitions of a setting as one parameter varies. An extension of the paper. Not for users to implement.
 *
 * <p>Its CSV has the columns {@code kind}, the parameter's name, {@code alpha, spinodal_alpha, before, after}. The kind is
 * {@code continuous}, {@code discontinuous}, {@code triple-point} or {@code critical-end-point}; for the
 * {@link #uninformedBoundaries()} it is {@code uninformed-continuous} or {@code uninformed-discontinuous}.
 */
public interface PhaseDiagram extends Table {
    /** The parameter that varies beside α. */
    enum Parameter {
        /** The ratio of the networks' sizes, sampled evenly in its logarithm. */
        RATIO,
        /** The noise η, sampled evenly. */
        NOISE
    }

    /** A place in the diagram. Not for users to implement. */
    interface Point {
        /** {@return the value of the parameter} */
        double parameter();

        /** {@return the number of pairs, in the regime's unit} */
        double alpha();
    }

    /** The line between two phases. Not for users to implement. */
    interface Boundary {
        /** {@return the phase of each network at smaller α} */
        List<Phase> before();

        /** {@return the phase of each network at larger α} */
        List<Phase> after();

        /** {@return true for a line of onsets, false for a line of jumps} */
        boolean isContinuous();

        /** {@return the line, in order of the parameter; it reaches any triple or critical end point at which it ends} */
        List<Point> points();

        /** {@return for each of the points, where the better maximum is born; empty for a line of onsets} */
        List<Point> spinodal();
    }

    /**
     * The parameter that varies, where that is the ratio or the noise.
     *
     * @return the parameter
     * @throws IllegalStateException for a diagram over another number; {@link #parameterName()} serves for all
     */
    Parameter parameter();

    /** {@return the name of the number that varies} */
    default String parameterName() {
        return parameter().name().toLowerCase(Locale.ROOT);
    }

    /** {@return the transitions that only a learner from an uninformed start makes: where message passing gets through} */
    default List<Boundary> uninformedBoundaries() {
        return List.of();
    }

    /** {@return for each value of the parameter that was solved, its stretches of α, each with its {@link Stretch#name()}} */
    default NavigableMap<Double, List<Stretch>> regions() {
        return Collections.emptyNavigableMap();
    }

    /** {@return what α stands for, as in {@link ScalingRegime#alphaMeaning()}} */
    String alphaMeaning();

    /** {@return every boundary of the global maximum} */
    List<Boundary> boundaries();

    /** {@return the places where three lines of jumps meet, found by bisection and so independent of the sampling} */
    List<Point> triplePoints();

    /** {@return the places where a line of onsets ends on a line of jumps, found like the triple points} */
    default List<Point> criticalEndPoints() {
        return List.of();
    }
}
