package org.mimax.theory.student;

/** The cost M(ω) of one pair, given both cavity fields. It is all that the equations need of a student. Each call of {@link #at} sets the fields. */
abstract class PairCost {
    /** The force f = −∂M/∂ω. */
    double force1;

    double force2;

    /** Its Jacobian F, which is symmetric. */
    double slope11;

    double slope22;
    double slope12;

    /** The pair's loss in training. */
    double loss;

    /** ln D of a Gibbs student. */
    double logWeight = Double.NaN;

    abstract void at(double omega1, double omega2);

    /** The next call is near the origin, and those after it move outwards. */
    void startRay() {}
}
