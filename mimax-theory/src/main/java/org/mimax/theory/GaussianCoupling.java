package org.mimax.theory;

import org.mimax.numerics.GaussianKernel;
import org.mimax.theory.Axis.Level;
import org.mimax.theory.Axis.Margin;

/** The coupling of eq. (9). */
final class GaussianCoupling implements Coupling {
    private final double noise;
    private final GaussianKernel kernel;
    private final double logAgreement;
    private final double logTwiceAgreement;

    GaussianCoupling(double noise) {
        this.noise = noise;
        kernel = GaussianKernel.withNoise(noise);
        logAgreement = Math.log1p(-noise);
        logTwiceAgreement = Math.log1p(1 - 2 * noise);
    }

    @Override
    public Gain gain(Level first, Level second) {
        GaussianKernel.Value value =
                kernel.value(first.overlap(), first.complement(), second.overlap(), second.complement());
        // The same number twice over; the form with the smaller terms keeps its digits.
        double toLogZ = value.information() < -value.negativeEntropy()
                ? value.information() - logTwiceAgreement
                : value.negativeEntropy() - logAgreement;
        return new Gain(value.information(), toLogZ);
    }

    @Override
    public GaussianKernel.Slopes slopes(Margin first, Margin second) {
        return kernel.slopes(first.overlap(), first.complement(), second.overlap(), second.complement());
    }

    @Override
    public double noise() {
        return noise;
    }
}
