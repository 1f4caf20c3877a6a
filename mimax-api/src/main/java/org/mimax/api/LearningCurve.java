package org.mimax.api;

import java.util.List;
import java.util.OptionalDouble;

/**
 * What two networks have learnt, as a function of the number of pairs α. Immutable and safe to share between threads;
 * no result depends on the order of calls. Not for users to implement.
 *
 * <p><b>Accuracy.</b> See {@link #accuracy()} for the extensions. In the paper's problem, errors and ⟨ln Z⟩ are good to 10⁻¹¹ relative, the potential to that plus 10⁻¹⁴ absolute (times
 * N₁ + N₂ in pairs), and transitions to 10⁻¹⁰. Against extended precision, at 1,500 points from the whole accepted range,
 * the worst error was off by 5·10⁻¹⁴ relative, and by 2·10⁻¹³ for an architecture given without derivatives. At a
 * relative distance δ above an onset, the overlap is good to 10⁻¹³/δ relative.
 *
 * <p><b>Other students.</b> The curve of a {@link Student} that is not matched ends at an error of about 10⁻⁴. Its {@code error()} is that
 * student's, and its Bayes error is still the least that any learner can have. It refuses {@link #asymptote}, {@link #branches}, {@link
 * #fromUninformedStart} and {@link #potential}.
 *
 * <p>An argument outside its range gets an {@link IllegalArgumentException}. Should the solver ever fail, it
 * throws an {@link IllegalStateException} and never returns its last iterate.
 */
public interface LearningCurve {
    /**
     * The global maximum of the potential; on a curve {@link #fromUninformedStart()}, the maximum that it follows. At a
     * transition's own α it is the state after, and at α = 0 the limit from the right.
     *
     * @param alpha from 0 to 10³⁰, or beyond it up to the greatest answer of {@link #alphaFor}
     * @return the point
     */
    CurvePoint at(double alpha);

    /**
     * The points at several α. A long list is shared among the cores, and an interrupt stops it with a {@link
     * java.util.concurrent.CancellationException}.
     *
     * @param alphas up to 10⁶ values, in any order
     * @return the points, in the same order
     */
    Sweep at(double[] alphas);

    /**
     * The same as {@link #at(double[])}, under a name of its own for languages that cannot choose between overloads.
     *
     * @param alphas up to 10⁶ values, in any order
     * @return the points, in the same order
     */
    default Sweep atEach(double... alphas) {
        return at(alphas);
    }

    /**
     * Evenly spaced points, both ends included.
     *
     * @param from the first α
     * @param to the last α, at least {@code from}
     * @param count up to 10⁶, and at least 2 unless the ends are equal
     * @return the points
     */
    Sweep sample(double from, double to, int count);

    /**
     * Points evenly spaced in ln α, both ends included.
     *
     * @param from the first α, above 0
     * @param to the last α, at least {@code from}
     * @param count up to 10⁶, and at least 2 unless the ends are equal
     * @return the points
     */
    Sweep sampleLog(double from, double to, int count);

    /** {@return every onset and jump, in order of α, wherever it lies} */
    Transitions transitions();

    /**
     * The law of a Gibbs error at large α.
     *
     * @param view which network
     * @return the law
     */
    Asymptote asymptote(View view);

    /**
     * How many pairs a Gibbs student needs. An extension of the paper.
     *
     * @param view which network
     * @param error from 10⁻⁶⁰ to ½
     * @return as {@link #alphaFor(View, double, Estimator)}
     */
    default OptionalDouble alphaFor(View view, double error) {
        return alphaFor(view, error, Estimator.GIBBS);
    }

    /**
     * How many pairs it takes to reach an error. An extension of the paper. On the curve of the global maximum this says what is possible. An efficient
     * learner may need far more pairs: ask {@link #fromUninformedStart()} for those of message passing.
     *
     * @param view which network
     * @param error from 10⁻⁶⁰ to ½, or up to 1 with more than two classes
     * @param estimator whose error
     * @return the least α with at most that error, which {@link #at(double)} takes even beyond 10³⁰; 0 if that needs no
     *     pairs; for an error inside a jump, the jump's α; empty if the curve never gets there
     */
    OptionalDouble alphaFor(View view, double error, Estimator estimator);

    /**
     * Every local maximum of the potential. An extension of the paper.
     *
     * @param alpha as in {@link #at(double)}
     * @return the maxima, best first
     */
    List<CurvePoint> maxima(double alpha);

    /**
     * Every solution of the saddle-point equations over a range of α, as lines to plot. An extension of the paper.
     *
     * @param from the least α
     * @param to the greatest α, above {@code from}
     * @return the stable lines in order of α, then the metastable and the unstable ones
     */
    List<SolutionBranch> branches(double from, double to);

    /**
     * The curve of a learner that starts with no knowledge and stays on each maximum for as long as that exists. A
     * committee never leaves its plateau this way, which at a finite K is a fault of eq. (11). An extension of the paper.
     *
     * @return that curve
     */
    LearningCurve fromUninformedStart();

    /**
     * The potential away from its saddle point: the function that eq. (8) or (11) maximises. An extension of the paper.
     *
     * @param alpha as in {@link #at(double)}
     * @param first the first network's order parameters
     * @param second the second network's order parameters
     * @return the potential, in the regime's unit
     * @throws IllegalArgumentException if a network has no such state in this regime: a large committee has q = 0 per
     *     input and p = 1 − q per weight, and a perceptron has p = 0
     */
    double potential(double alpha, OrderParameters first, OrderParameters second);

    /**
     * How exactly this curve solves its equations. That is not how close they come to real networks: see
     * {@link #caveats()}. Above all, the equations of {@code approximateCommittee(K)} are an approximation, whose jump comes 60%
     * too late for K = 3, and whose error at large α is 2 − 1/K times too high.
     *
     * @return a bound on the relative error of its errors: 10⁻¹¹ for the paper's problem, 10⁻⁹ with a prior, a spectrum,
     *     labels, copies or unequal classes, 10⁻⁶ for three classes and 10⁻³ for more, 10⁻⁴ for an exact committee of three and 10⁻²
     *     for a larger one, and as a rule 10⁻⁷ for a {@link Student} that is not matched, or 10⁻² on its {@link #replicaSymmetric()} curve. An architecture of your own whose formulas had to be rebuilt has 10⁻⁹, or more where that was less exact. Just beside an onset or a spinodal, where
     *     the curve is steep, the bound holds for the α of a given error instead
     */
    default double accuracy() {
        return 1e-11;
    }

    /**
     * What a reader of this curve should know. Its equations are off for an approximate committee, and for real sizes that are too small for a
     * theory of many inputs. In a hard phase no efficient learner reaches it. And with a rare class, guessing already has a small error.
     *
     * @return a sentence for each reason, to be read and not parsed; usually none
     */
    default List<String> caveats() {
        return List.of();
    }

    /** {@return the α from which the solution is stable: 0 for the matched student, and ∞ if it never is once it learns; {@link #caveats()} says if that ends again} */
    default double stableFrom() {
        return 0;
    }

    /**
     * Where replica symmetry fails, a curve's errors are NaN. This one gives the symmetric solution there too, which can be far off. It has NaN only where that could not be solved.
     *
     * @return that curve
     */
    default LearningCurve replicaSymmetric() {
        return this;
    }

    /** {@return the regime, which says what α means} */
    ScalingRegime scaling();
}
