package org.mimax.api;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * An unmodifiable list of points of a curve, which prints as a short table. Its CSV has the columns {@code alpha,
 * error1, error2, bayes_error1, bayes_error2, overlap1, overlap2, mutual_information, potential, log_z, phase1,
 * phase2}. Not for users to implement.
 */
public interface Sweep extends List<CurvePoint>, Table {
    /**
     * One quantity of every point, such as {@code sweep.values(point -> point.first().error())}.
     *
     * @param quantity reads it from a point
     * @return its values, in order
     */
    default double[] values(ToDoubleFunction<CurvePoint> quantity) {
        return stream().mapToDouble(quantity).toArray();
    }
}
