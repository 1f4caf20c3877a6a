package org.mimax.theory.network;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Gaussian weights on inputs with the eigenvalues ℓ: dq/dr = mean ℓ²/(1 + rℓ)². Close eigenvalues share a bin, which
 * keeps their moments about its centre, so a million of them cost no more than a few hundred.
 */
final class SpectrumChannel implements ScalarChannel {
    /** A bin is the exponent and the first four bits, so an eigenvalue is within 1/32 of its centre. */
    private static final int DROPPED_BITS = 48;

    /** The series in that distance then errs by under 13/32¹², or 10⁻¹⁷. */
    private static final int TERMS = 12;

    private final double[] centres;
    private final double[][] moments;
    private final double meanSquare;

    SpectrumChannel(double[] eigenvalues) {
        double[][] bins = new double[1 << (63 - DROPPED_BITS)][];
        for (double eigenvalue : eigenvalues) {
            if (eigenvalue > 0) {
                int bin = (int) (Double.doubleToRawLongBits(eigenvalue) >>> DROPPED_BITS);
                bins[bin] = bins[bin] == null ? new double[TERMS] : bins[bin];
                double[] sums = bins[bin];
                double ratio = eigenvalue / centre(bin);
                double term = ratio * ratio;
                for (int k = 0; k < TERMS; k++, term *= ratio - 1) {
                    sums[k] += term;
                }
            }
        }
        int[] used =
                IntStream.range(0, bins.length).filter(bin -> bins[bin] != null).toArray();
        centres = Arrays.stream(used).mapToDouble(SpectrumChannel::centre).toArray();
        moments = Arrays.stream(used)
                .mapToObj(bin -> IntStream.range(0, TERMS)
                        .mapToDouble(k -> (k + 1) * bins[bin][k] / eigenvalues.length)
                        .toArray())
                .toArray(double[][]::new);
        meanSquare = IntStream.range(0, used.length)
                .mapToDouble(i -> centres[i] * centres[i] * moments[i][0])
                .sum();
    }

    private static double centre(int bin) {
        return Double.longBitsToDouble((2L * bin + 1) << (DROPPED_BITS - 1));
    }

    @Override
    public double scaledSlope(double r) {
        double sum = 0;
        for (int i = 0; i < centres.length; i++) {
            double learnt = r * centres[i] / (1 + r * centres[i]);
            double series = 0;
            for (int k = TERMS - 1; k >= 0; k--) {
                series = moments[i][k] - learnt * series;
            }
            sum += learnt * learnt * series;
        }
        return sum;
    }

    @Override
    public double headStart() {
        return 0;
    }

    @Override
    public double scale() {
        return 1 / meanSquare;
    }

    @Override
    public double decayLength() {
        return Double.POSITIVE_INFINITY;
    }
}
