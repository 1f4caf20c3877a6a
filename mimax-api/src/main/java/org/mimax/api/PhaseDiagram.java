package org.mimax.api;

import java.util.List;

/**
 * The transitions of a setting as one parameter varies. An extension of the paper. Not for users to implement.
 *
 * <p>Its CSV has the columns {@code kind, ratio} (or {@code noise}){@code , alpha, spinodal_alpha, before, after}, where
 * the kind is {@code continuous}, {@code discontinuous} or {@code triple-point}.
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
        /** {@return the ratio or the noise} */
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

        /** {@return the line, in order of the parameter; it reaches any triple point at which it ends} */
        List<Point> points();

        /** {@return for each of the points, where the better maximum is born; empty for a line of onsets} */
        List<Point> spinodal();
    }

    /** {@return the parameter that varies} */
    Parameter parameter();

    /** {@return what α stands for, as in {@link ScalingRegime#alphaMeaning()}} */
    String alphaMeaning();

    /** {@return every boundary} */
    List<Boundary> boundaries();

    /** {@return the places where three phases meet, found by bisection and so independent of the sampling} */
    List<Point> triplePoints();
}
