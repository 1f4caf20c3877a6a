package org.mimax.theory.task;

import java.util.Arrays;
import org.mimax.api.Architecture;
import org.mimax.api.Estimator;
import org.mimax.api.Overlap;
import org.mimax.api.Prior;
import org.mimax.numerics.classes.Divergence;

/**
 * The classes that the two views share. Each view's teacher gives one; the two give the same with the probability λ, and
 * independent ones otherwise. A new task is one new implementation, and a method of the setting that chooses it.
 */
public interface Task {
    /** The least λ: closer to 0, the views share too little to tell from rounding. */
    double LEAST_LAMBDA = 0.002;

    /** The classes' shares. */
    double[] shares();

    /** g for a given 1 − λ. */
    Coupling coupling(double oneMinusLambda);

    /** The correlation ρ of a Gibbs student's class with its teacher's, with 1 − ρ. */
    Overlap correlation(Overlap q);

    /** dρ/dθ at θ = arcsin q. */
    double correlationSlope(double angle);

    /** d²ρ/dθ². */
    double correlationBend(double angle);

    /** 1 − Σf², the error of a Gibbs student who knows nothing. */
    double chance();

    /** A bound on the relative error of the curve's errors. */
    double accuracy();

    /** How many weight vectors a network has to learn. */
    default int freeVectors() {
        return shares().length - 1;
    }

    /** Whether the theory of this task holds for a network. By default the weights must be a Gaussian perceptron's. */
    default boolean covers(Architecture network) {
        return network.prior().filter(Prior::isGaussian).isPresent();
    }

    default double gibbsError(Overlap q) {
        return chance() * correlation(q).complement();
    }

    /** By default the Bayes-optimal estimator is the student with the mean weights, whose overlap is √q. */
    default double bayesError(Overlap q) {
        double root = Math.sqrt(q.value());
        return gibbsError(Overlap.of(root, q.complement() / (1 + root)));
    }

    /** The share of the rarest class that is missed. By default all classes are alike. */
    default double missedShare(Overlap q, Estimator estimator) {
        return estimator == Estimator.GIBBS ? gibbsError(q) : bayesError(q);
    }

    /** The λ of two Gibbs students' classes, from their overlaps. They have the teachers' joint table, with λρ₁ρ₂ for λ. */
    default Overlap ofTwoStudents(double oneMinusLambda, Overlap first, Overlap second) {
        return Overlap.of(1 - oneMinusLambda, oneMinusLambda)
                .times(correlation(first))
                .times(correlation(second));
    }

    /** The mutual information of two classes that agree as the teachers' do, but with another λ. */
    default double information(Overlap lambda) {
        return Arrays.stream(shares())
                        .map(f -> f * f * Divergence.of(lambda.value() * (1 - f) / f))
                        .sum()
                + chance() * Divergence.of(-lambda.value());
    }

    /** The angle arcsin q, with all its digits. */
    static double angle(double q, double complement) {
        return q <= 0.5 ? Math.asin(q) : Math.PI / 2 - rest(q, complement);
    }

    /** π/2 − arcsin q. */
    static double rest(double q, double complement) {
        return q <= 0.5 ? Math.acos(q) : 2 * Math.asin(Math.sqrt(complement / 2));
    }
}
