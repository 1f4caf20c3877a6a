package org.mimax.theory.task;

import org.mimax.api.Architecture;
import org.mimax.api.Overlap;
import org.mimax.api.internal.Text;
import org.mimax.numerics.GaussianKernel;
import org.mimax.numerics.profiles.NetworkOutput;

/**
 * A continuous shared feature, which is the model behind CCA: the teachers' fields are jointly Gaussian with the correlation
 * ρ. Then g = −½ ln(1 − ρ²q₁q₂). An error is still that of the field's sign.
 */
public record CorrelatedFields(double rho) implements SignTask, Coupling {

    /** 1 − ρ²q₁q₂, from the complements. */
    private double unexplained(NetworkOutput first, NetworkOutput second) {
        return (1 - rho) * (1 + rho) + missed(first, second);
    }

    /** ρ²(1 − q₁q₂), the part of that which perfect students would explain. */
    private double missed(NetworkOutput first, NetworkOutput second) {
        return rho * rho * (first.complement() + first.overlap() * second.complement());
    }

    /** ⟨ln Z⟩ is measured from the likelihood of the teachers themselves. */
    @Override
    public Gain gain(NetworkOutput first, NetworkOutput second) {
        double explained = rho * rho * first.overlap() * second.overlap();

        return new Gain(
                -(explained < 0.5 ? Math.log1p(-explained) : Math.log(unexplained(first, second))) / 2,
                -Math.log1p(missed(first, second) / ((1 - rho) * (1 + rho))) / 2);
    }

    @Override
    public GaussianKernel.Slopes slopes(NetworkOutput first, NetworkOutput second) {
        return new GaussianKernel.Slopes(slope(first, second), slope(second, first));
    }

    private GaussianKernel.Slope slope(NetworkOutput own, NetworkOutput partner) {
        double q = own.overlap();
        double rest = unexplained(own, partner);
        double factor = rho * rho * partner.overlap() / rest;
        return new GaussianKernel.Slope(
                factor * Math.sqrt(own.complement() * (1 + q)) / 2,
                factor * q * own.complement() - q * q / (1 + q),
                partner.complement() / rest);
    }

    @Override
    public boolean isMonotone() {
        return false;
    }

    @Override
    public Coupling coupling(double oneMinusLambda) {
        return this;
    }

    /** With discrete weights the error would fall faster than any power of α, which the solver cannot follow. */
    @Override
    public boolean covers(Architecture network) {
        return network.prior()
                .filter(prior -> prior.components().stream().anyMatch(own -> own.variance() > 0))
                .isPresent();
    }

    @Override
    public Overlap ofTwoStudents(double oneMinusLambda, Overlap first, Overlap second) {
        return Overlap.of(rho).times(first).times(second).arcsine();
    }

    @Override
    public String toString() {
        return "correlation " + Text.brief(rho);
    }
}
