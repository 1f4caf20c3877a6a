package org.mimax.theory.student;

/**
 * One view's cavity field: the student's field on a pair that it has not seen.
 *
 * @param tau ρ/√(1 − ρ²), for the field's correlation ρ with the teacher's
 * @param q its variance
 * @param chi the susceptibility, which says how far one pair can move it; 1 − q for a Gibbs student
 */
record Field(double tau, double q, double chi) {
    /** True labels are a field that is sure of its sign. */
    static final Field KNOWN = new Field(1e100, 1, 1e-200);

    double rho() {
        return tau / Math.hypot(1, tau);
    }

    /** The student's component along its teacher. */
    double signal() {
        return rho() * Math.sqrt(q);
    }
}
