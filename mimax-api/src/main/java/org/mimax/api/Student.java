package org.mimax.api;

import java.util.Optional;
import java.util.OptionalDouble;
import org.mimax.api.internal.Losses;
import org.mimax.api.internal.Range;

/**
 * How two networks are chosen, given the pairs: drawn at a temperature, or as the minimiser of a loss. Immutable. All but
 * the matched student are extensions of the paper, and need two perceptrons with Gaussian weights.
 */
public final class Student {
    private static final Student MATCHED =
            new Student(Optional.empty(), Double.NaN, Double.NaN, Double.NaN, Double.NaN);
    private static final Range GAIN = Range.of("gain", 0.01, 100);

    private final Optional<Loss> loss;

    // Each is NaN where it does not apply.
    private final double gain1;
    private final double gain2;
    private final double ridge;
    private final double beta;

    private Student(Optional<Loss> loss, double gain1, double gain2, double ridge, double beta) {
        this.loss = loss.map(Losses::checked);
        this.gain1 = gain1;
        this.gain2 = gain2;
        this.ridge = ridge;
        this.beta = beta;
    }

    /** {@return the default: the Gibbs student whose temperature fits the teachers' noise, which is the Nishimori line} */
    public static Student matched() {
        return MATCHED;
    }

    /**
     * The student of eq. (3): a random pair of networks, whose probability falls by exp(−β) for each pair that they disagree on.
     *
     * @param beta the inverse temperature β, from 0.01 to ∞
     * @return the student
     */
    public static Student gibbs(double beta) {
        double checked = Range.of("beta", 0.01, Double.POSITIVE_INFINITY).check(beta);
        return new Student(Optional.empty(), Double.NaN, Double.NaN, Double.NaN, checked);
    }

    /**
     * The minimiser of the sum of a loss over the pairs, among weights of a fixed length.
     *
     * @param loss the loss
     * @param gain |w|/√N, which is the standard deviation of a network's field; from 0.01 to 100
     * @return the student
     */
    public static Student atGain(Loss loss, double gain) {
        return atGains(loss, gain, gain);
    }

    /**
     * As {@link #atGain}, with a gain for each view.
     *
     * @param loss the loss
     * @param gain1 that of the first network
     * @param gain2 that of the second network
     * @return the student
     */
    public static Student atGains(Loss loss, double gain1, double gain2) {
        return new Student(Optional.of(loss), GAIN.check(gain1), GAIN.check(gain2), Double.NaN, Double.NaN);
    }

    /**
     * The minimiser of the sum of a loss over the pairs, plus ½γ(|w₁|² + |w₂|²).
     *
     * @param loss the loss, which must not be the quadratic one
     * @param ridge γ, from 0 to 1,000
     * @return the student
     */
    public static Student withRidge(Loss loss, double ridge) {
        if (loss instanceof Losses.Quadratic) {
            throw new IllegalArgumentException(
                    "the quadratic loss takes no ridge, since its weights would be 0 or infinite; it needs a fixed gain");
        }
        double checked = Range.of("ridge", 0, 1000).check(ridge);
        return new Student(Optional.of(loss), Double.NaN, Double.NaN, checked, Double.NaN);
    }

    private static OptionalDouble given(double value) {
        return Double.isNaN(value) ? OptionalDouble.empty() : OptionalDouble.of(value);
    }

    /** {@return the loss of a minimiser} */
    public Optional<Loss> loss() {
        return loss;
    }

    /**
     * A fixed gain.
     *
     * @param view which network
     * @return its gain, if that is fixed
     */
    public OptionalDouble gain(View view) {
        return given(view == View.FIRST ? gain1 : gain2);
    }

    /** {@return the ridge γ, if there is one} */
    public OptionalDouble ridge() {
        return given(ridge);
    }

    /** {@return the β of a Gibbs student; nothing for the matched one, whose β follows from the noise} */
    public OptionalDouble beta() {
        return given(beta);
    }

    @Override
    public String toString() {
        return loss.map(own -> own.name()
                        + (ridge().isPresent()
                                ? " with the ridge " + ridge
                                : gain1 == gain2
                                        ? " at the gain " + gain1
                                        : " at the gains " + gain1 + " and " + gain2))
                .orElse(beta().isPresent() ? "gibbs at beta " + beta : "matched");
    }
}
