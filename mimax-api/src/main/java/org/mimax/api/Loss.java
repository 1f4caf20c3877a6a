package org.mimax.api;

import org.mimax.api.internal.Losses;
import org.mimax.api.internal.Range;

/**
 * The loss ℓ(u₁, u₂) of one pair, as a function of two perceptrons' fields u = w·x/√N. An extension of the paper.
 *
 * <p>A loss of your own needs only its {@link #value}, so a lambda will do. It must be smooth, and must not change when the two
 * fields are swapped or both are negated. Several threads may call it.
 */
@FunctionalInterface
public interface Loss {
    /**
     * The gradient and the Hessian of a loss.
     *
     * @param first ∂ℓ/∂u₁
     * @param second ∂ℓ/∂u₂
     * @param firstTwice ∂²ℓ/∂u₁²
     * @param secondTwice ∂²ℓ/∂u₂²
     * @param mixed ∂²ℓ/∂u₁∂u₂
     */
    record Derivatives(double first, double second, double firstTwice, double secondTwice, double mixed) {}

    /** {@return −ln(s₁s₂ + (1 − s₁)(1 − s₂)) for the logistic outputs s: the log loss of the event that both networks agree} */
    static Loss agreement() {
        return new Losses.Agreement();
    }

    /** {@return −tanh u₁ tanh u₂; maximising the mutual information of two logistic outputs is this loss at half the gain} */
    static Loss tanh() {
        return new Losses.Tanh();
    }

    /**
     * The loss −u₁u₂ + ½b(u₁² + u₂²). Its minimiser solves an eigenvalue problem, and its error is the same at every gain.
     *
     * @param b from 0, which is the correlation, to 1, which is half the squared difference; 2(1 − 2η)/π is the best
     * @return the loss
     */
    static Loss quadratic(double b) {
        return new Losses.Quadratic(Range.of("b of the quadratic loss", 0, 1).check(b));
    }

    /**
     * The loss of one pair.
     *
     * @param u1 the first network's field
     * @param u2 the second network's field
     * @return ℓ
     */
    double value(double u1, double u2);

    /**
     * The derivatives. By default they are finite differences, which are good to about 10⁻¹⁰ and take 13 values.
     *
     * @param u1 the first network's field
     * @param u2 the second network's field
     * @return the gradient and the Hessian
     */
    default Derivatives derivatives(double u1, double u2) {
        return Losses.differences(this, u1, u2);
    }

    /** {@return what to call it; by default "own-" and a fingerprint of its values, so that a trials file can tell two losses apart} */
    default String name() {
        return "own-" + Integer.toHexString(Float.hashCode((float) (value(0.3, -1.1) + Math.PI * value(0.7, 1.9))));
    }
}
