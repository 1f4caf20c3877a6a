package org.mimax.simulation.learners;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;
import org.mimax.api.Estimator;
import org.mimax.api.LearningCurve;
import org.mimax.api.View;
import org.mimax.data.Memory;
import org.mimax.simulation.Fit;
import org.mimax.simulation.teachers.Ensemble;
import org.mimax.simulation.teachers.Units;
import org.mimax.simulation.views.PreparedViews;

/** The algorithm of a learner, in the coordinates of {@link PreparedViews}. Its {@code toString()} names it, with its options. */
public interface Algorithm {
    /** A network for each view. */
    record Weights(Units first, Units second) {}

    /** What a run found. The first sample is the answer. */
    record Outcome(List<Weights> samples, Fit.Status status, int iterations, OptionalDouble logZ) {
        public Outcome(Weights weights, Fit.Status status, int iterations) {
            this(List.of(weights), status, iterations, OptionalDouble.empty());
        }
    }

    /** Learns, assuming the given noise, in at most so many iterations or as many as it is used to. */
    Outcome run(PreparedViews views, double noise, OptionalInt iterations, UniformRandomProvider random);

    /** For each view, the error that it is compared with as a function of α = P/N₁; nothing where no theory applies. */
    Optional<Function<View, DoubleUnaryOperator>> theory(Ensemble teachers);

    /** Whether it can learn such teachers' pairs. */
    default boolean fits(Ensemble teachers) {
        return teachers.hiddenUnits() == 1;
    }

    /** Its working memory: by default a few vectors over the pairs and over the inputs, for each unit. */
    default double bytes(int pairs, int inputs1, int inputs2, int classes) {
        return vectors(pairs, inputs1, inputs2, classes - 1);
    }

    static double vectors(int pairs, int inputs1, int inputs2, int units) {
        return Memory.ofMatrix(12 + 12.0 * units, (double) pairs + inputs1 + inputs2);
    }

    /** Whether it needs unit covariance in the sample itself, and not only in the distribution. */
    default boolean needsWhitening() {
        return false;
    }

    /** Whether its result on whitened views depends on random numbers that refer to the coordinates. */
    default boolean dependsOnBasis() {
        return false;
    }

    static Optional<Function<View, DoubleUnaryOperator>> errorsOf(LearningCurve curve, Estimator estimator) {
        return Optional.of(view -> alpha -> curve.at(alpha).network(view).error(estimator));
    }
}
