package org.mimax.simulation;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.rng.UniformRandomProvider;
import org.mimax.api.Estimator;
import org.mimax.api.LearningCurve;
import org.mimax.api.View;

/** The algorithm of a {@link Learner}, in the coordinates of {@link Views}. Its {@code toString()} is its name. */
interface Method {
    /** Each view's units, as rows of unit length. */
    record Weights(List<double[]> first, List<double[]> second) {
        static Weights ofPerceptrons(double[] first, double[] second) {
            return new Weights(List.of(Dense.unit(first)), List.of(Dense.unit(second)));
        }
    }

    /** What a run found. The first sample is the answer. */
    record Outcome(List<Weights> samples, Fit.Status status, OptionalDouble logZ) {
        Outcome(Weights weights, Fit.Status status) {
            this(List.of(weights), status, OptionalDouble.empty());
        }
    }

    Outcome run(Views views, double noise, UniformRandomProvider random);

    /** The error that it is compared with, as a function of α = P/N₁. */
    DoubleUnaryOperator theory(Teachers teachers, View view);

    /** Its working memory: by default a few vectors over the pairs and over the inputs, for each unit. */
    default double bytes(int pairs, int inputs1, int inputs2) {
        return Memory.ofMatrix(12 + 4.0 * hiddenUnits(), (double) pairs + inputs1 + inputs2);
    }

    /** Whether it needs unit covariance in the sample itself, and not only in the distribution. */
    default boolean needsWhitening() {
        return false;
    }

    default int hiddenUnits() {
        return 1;
    }

    static DoubleUnaryOperator curveOf(Teachers teachers, View view, Estimator estimator) {
        LearningCurve curve = teachers.curve();
        return alpha -> curve.at(alpha).network(view).error(estimator);
    }
}
