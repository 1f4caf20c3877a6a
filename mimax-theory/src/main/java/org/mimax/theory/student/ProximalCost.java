package org.mimax.theory.student;

import org.mimax.api.Loss;
import org.mimax.api.Loss.Derivatives;

/** The Moreau envelope of a loss: M = min over u of ℓ(u) + Σ (uᵢ − ωᵢ)²/2χᵢ. The u that attains it is the proximal point. */
final class ProximalCost extends PairCost {
    private static final int MOST_STEPS = 100;

    /** Newton's method squares the error, so after a step of this size the next one would be rounding. */
    private static final double LAST_STEP = 1e-7;

    /** A shorter step stays where the loss is nearly quadratic, and needs no check. */
    private static final double SAFE_STEP = 0.02;

    private final Loss function;
    private final double chi1;
    private final double chi2;
    private final boolean isFolded;

    // The last call's cavity fields, and their proximal point.
    private double omega1;
    private double omega2;
    private double u1;
    private double u2;

    /** Past the fold there may be several local minima. */
    ProximalCost(Loss function, double chi1, double chi2, boolean isFolded) {
        this.function = function;
        this.chi1 = chi1;
        this.chi2 = chi2;
        this.isFolded = isFolded;
    }

    @Override
    void startRay() {
        omega1 = omega2 = u1 = u2 = slope11 = slope22 = slope12 = 0;
    }

    @Override
    void at(double next1, double next2) {
        // The last call's Jacobian predicts the proximal point, since u = ω + χf.
        double step1 = next1 - omega1;
        double step2 = next2 - omega2;
        omega1 = next1;
        omega2 = next2;
        descend(
                u1 + step1 + chi1 * (slope11 * step1 + slope12 * step2),
                u2 + step2 + chi2 * (slope12 * step1 + slope22 * step2));
        if (isFolded && omega1 * omega2 < 0) {
            double[] best = {u1, u2};
            for (double[] start : new double[][] {{Math.signum(omega2), omega2}, {omega1, Math.signum(omega1)}}) {
                descend(start[0], start[1]);
                best = objective(u1, u2) < objective(best[0], best[1]) ? new double[] {u1, u2} : best;
            }
            descend(best[0], best[1]);
        }
        loss = function.value(u1, u2);
    }

    private double objective(double one, double two) {
        return function.value(one, two)
                + ((one - omega1) * (one - omega1) / chi1 + (two - omega2) * (two - omega2) / chi2) / 2;
    }

    /** Newton's method, with a shift where the objective is concave, and with halving. The force is NaN if it finds no minimum. */
    private void descend(double start1, double start2) {
        u1 = start1;
        u2 = start2;
        for (int k = 0; k < MOST_STEPS; k++) {
            Derivatives at = function.derivatives(u1, u2);
            double a = 1 + chi1 * at.firstTwice();
            double d = 1 + chi2 * at.secondTwice();
            double b = chi1 * at.mixed();
            double c = chi2 * at.mixed();
            double shift = a > 0 && a * d > b * c ? 0 : 0.1 + Fold.largerEigenvalue(-a, -d, b * c);
            double determinant = (a + shift) * (d + shift) - b * c;
            double excess1 = u1 - omega1 + chi1 * at.first();
            double excess2 = u2 - omega2 + chi2 * at.second();
            double step1 = (b * excess2 - (d + shift) * excess1) / determinant;
            double step2 = (c * excess1 - (a + shift) * excess2) / determinant;
            double length = Math.abs(step1) + Math.abs(step2);
            double share = 1;
            if (length > SAFE_STEP) {
                double now = objective(u1, u2);
                while (share * length > SAFE_STEP && !(objective(u1 + share * step1, u2 + share * step2) < now)) {
                    share /= 2;
                }
            }
            u1 += share * step1;
            u2 += share * step2;
            if (length < LAST_STEP) {
                force1 = -at.first() - at.firstTwice() * step1 - at.mixed() * step2;
                force2 = -at.second() - at.mixed() * step1 - at.secondTwice() * step2;
                slope11 = (c * at.mixed() - d * at.firstTwice()) / determinant;
                slope22 = (b * at.mixed() - a * at.secondTwice()) / determinant;
                slope12 = -at.mixed() / determinant;
                return;
            }
        }
        force1 = force2 = Double.NaN;
    }
}
