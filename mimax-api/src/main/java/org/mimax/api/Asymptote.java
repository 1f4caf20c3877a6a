package org.mimax.api;

/**
 * The law that a Gibbs error follows at large α: limit + coefficient / α^exponent. A constant error has coefficient 0
 * and exponent 0. Not for users to implement.
 */
public interface Asymptote {
    /** {@return the error after infinitely many pairs} */
    double limit();

    /** {@return the factor of the power of α} */
    double coefficient();

    /** {@return the power of 1/α} */
    double exponent();
}
