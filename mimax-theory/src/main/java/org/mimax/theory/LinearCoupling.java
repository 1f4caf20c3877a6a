package org.mimax.theory;

import org.mimax.api.Overlap;
import org.mimax.numerics.GaussianKernel;
import org.mimax.numerics.GaussianKernel.Slope;
import org.mimax.theory.Axis.Level;
import org.mimax.theory.Axis.Margin;

/** Eq. (9) to first order in the first overlap, as the geometric-mean regime needs: g = (2λ²/π²) q₁ᵉ arcsin q₂ᵉ. */
record LinearCoupling(double noise) implements Coupling {
    @Override
    public Gain gain(Level first, Level second) {
        double g = strength() * first.overlap() * angle(second.overlap(), second.complement());
        return new Gain(g, Double.NEGATIVE_INFINITY);
    }

    @Override
    public GaussianKernel.Slopes slopes(Margin first, Margin second) {
        double q = second.overlap();
        double angle = angle(q, second.complement());
        double response = q == 0 ? 1 : q / angle * Math.sqrt(second.complement() / (1 + q));
        return new GaussianKernel.Slopes(
                new Slope(strength() * angle, 0, response), new Slope(strength() * first.overlap(), 0, 1));
    }

    private double strength() {
        double lambda = 1 - 2 * noise;
        return 2 * lambda * lambda / (Math.PI * Math.PI);
    }

    private static double angle(double q, double complement) {
        return Math.PI / 2 * Overlap.of(q, complement).arcsine().value();
    }
}
