package org.mimax.theory.task;

import org.mimax.api.Overlap;
import org.mimax.numerics.GaussianKernel;

/**
 * A task's g to first order in the first overlap, as the geometric-mean regime needs: g = λ²dρ₁ρ₂/2, with ρ₁ linear in
 * q₁ᵉ. For eq. (9) that is (2λ²/π²) q₁ᵉ arcsin q₂ᵉ.
 */
public final class LinearCoupling implements Coupling {
    private final Task task;
    private final double strength;

    public LinearCoupling(Task task, double infidelity) {
        this.task = task;
        strength = (1 - infidelity) * (1 - infidelity) * task.freeVectors() * task.correlationSlope(0) / 2;
    }

    @Override
    public Gain gain(double q1, double complement1, double q2, double complement2) {
        return new Gain(
                strength * q1 * task.correlation(Overlap.of(q2, complement2)).value(), Double.NEGATIVE_INFINITY);
    }

    @Override
    public GaussianKernel.Slopes slopes(double q1, double complement1, double q2, double complement2) {
        double angle = Task.angle(q2, complement2);
        double rho = task.correlation(Overlap.of(q2, complement2)).value();
        double slope = task.correlationSlope(angle);
        double turn = q2 * Math.sqrt(complement2 / (1 + q2));
        return new GaussianKernel.Slopes(
                new GaussianKernel.Slope(strength * rho, 0, rho == 0 ? 1 : slope / rho * turn),
                new GaussianKernel.Slope(strength * q1 * slope, task.correlationBend(angle) / slope * turn, 1));
    }
}
