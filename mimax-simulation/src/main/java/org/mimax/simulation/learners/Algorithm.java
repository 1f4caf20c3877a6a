package org.mimax.simulation.learners;

import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.apache.commons.rng.UniformRandomProvider;
import org.mimax.api.Estimator;
import org.mimax.api.LearningCurve;
import org.mimax.api.View;
import org.mimax.data.Memory;
import org.mimax.simulation.Fit.Status;
import org.mimax.simulation.teachers.TeacherEnsemble;
import org.mimax.simulation.teachers.Units;
import org.mimax.simulation.views.PreparedViews;
import org.mimax.theory.Setting;

/** The algorithm of a learner, in the coordinates of {@link PreparedViews}. */
public interface Algorithm {
    /** The noise to assume, and the limit of the iterations unless it is the algorithm's usual one. */
    record Settings(double noise, OptionalInt iterations, UniformRandomProvider random) {}

    /** What a run found. Each sample has a network for each view, and the first sample is the answer. */
    record Outcome(List<List<Units>> samples, Status status, int iterations, OptionalDouble logZ) {
        public Outcome(List<Units> networks, Status status, int iterations) {
            this(List.of(networks), status, iterations, OptionalDouble.empty());
        }
    }

    /** The error that a learner is compared with, at α = P/N₁. */
    interface Theory {
        Theory NONE = (view, alpha) -> Double.NaN;

        double error(View view, double alpha);

        /** A student's curve may end, or not exist at all, and its training can still be tried. */
        static Theory ofStudent(Setting setting) {
            try {
                LearningCurve curve = setting.curve();
                return (view, alpha) -> {
                    try {
                        return curve.at(alpha).network(view).error();
                    } catch (IllegalArgumentException beyondItsEnd) {
                        return Double.NaN;
                    }
                };
            } catch (IllegalArgumentException unsolved) {
                return NONE;
            }
        }

        static Theory of(LearningCurve curve, Estimator estimator) {
            return (view, alpha) -> curve.at(alpha).network(view).error(estimator);
        }
    }

    Outcome run(PreparedViews views, Settings settings);

    Theory theory(TeacherEnsemble teachers);

    /** Whether it uses more than two views. */
    default boolean takesCopies() {
        return false;
    }

    /** How many of a trial's pairs must be held in memory. */
    default int heldPairs(int pairs) {
        return pairs;
    }

    /** Whether it can learn such teachers' pairs. */
    default boolean fits(TeacherEnsemble teachers) {
        return teachers.hiddenUnits() == 1;
    }

    /** Its working memory: by default a few vectors over the pairs and over the inputs, for each unit. */
    default double bytes(double pairs, TeacherEnsemble kind) {
        return vectors(pairs, kind, kind.classes().freeVectors());
    }

    static double vectors(double pairs, TeacherEnsemble kind, int units) {
        return Memory.ofMatrix(12 + 12.0 * units, pairs * kind.views() / 2 + kind.inputs());
    }

    /** Whether it needs unit covariance in the sample itself, and not only in the distribution. */
    default boolean needsWhitening() {
        return false;
    }

    /** Whether its result on whitened views depends on random numbers that refer to the coordinates. */
    default boolean dependsOnBasis() {
        return false;
    }
}
