package org.mimax.numerics;

import org.mimax.api.internal.Dense;

/**
 * The two-dimensional Gaussian integral G of eq. (9), with noise η, and its slopes:
 *
 * <pre>
 * g = G + ln 2 = ⟨ ½(1 + x) ln(1 + x) + ½(1 − x) ln(1 − x) ⟩
 * x = (1 − 2η) m₁ m₂,   mᵢ = erf(tᵢ/√2),   tᵢ Gaussian with variance qᵢ/(1 − qᵢ)
 * </pre>
 *
 * <p>Each overlap comes with its complement, and may be anywhere in [0, 1], the ends included. Values and slopes are good to 10⁻¹² relative, and were off by 10⁻¹⁴ at worst over the reference table. NaN gets
 * an {@link IllegalArgumentException}. An instance keeps a bounded set of tables and is safe to share between threads.
 */
public final class GaussianKernel {
    private static final double LN_2 = Math.log(2);

    /** Where λ² q₁ q₂ is below this, g is the smaller of g and −G, or close to it, and so the one to sum. */
    private static final double SUM_G_BELOW = 0.8;

    private final double lambda;
    private final IntegrandTables informations;
    private final IntegrandTables negativeEntropies;
    private final IntegrandTables slopeTerms;

    /**
     * The integral, measured from both of its ends so that neither cancels.
     *
     * @param information g = G + ln 2, which is tiny at small overlaps
     * @param negativeEntropy G, which is tiny at large overlaps when there is no noise
     */
    public record Value(double information, double negativeEntropy) {}

    /**
     * The slope of g in one network's angle θ = arcsin q, which stays finite at q = 1. Divide by √(1 − q²) for ∂g/∂q.
     *
     * @param value ∂g/∂θ
     * @param ownResponse the derivative of its logarithm with respect to the logit of the same network's overlap
     * @param partnerResponse the same with respect to the logit of the other network's overlap
     */
    public record Slope(double value, double ownResponse, double partnerResponse) {}

    /** The slopes in the first and in the second network's angle. */
    public record Slopes(Slope first, Slope second) {}

    private GaussianKernel(double noise) {
        lambda = 1 - 2 * noise;
        informations = new IntegrandTables(noise, (x, complement, numerator) -> information(x, complement));
        negativeEntropies = new IntegrandTables(noise, (x, complement, numerator) -> negativeEntropy(complement / 2));
        // Without noise the corner at infinity is 0/0, and its limit is 0.
        slopeTerms = new IntegrandTables(
                noise, (x, complement, numerator) -> numerator == 0 ? 0 : numerator / (complement * (1 + x)));
    }

    /** The kernel for a noise η in [0, ½). */
    public static GaussianKernel withNoise(double noise) {
        if (noise >= 0 && noise < 0.5) {
            return new GaussianKernel(noise);
        }
        throw new IllegalArgumentException("noise must be in [0, 0.5), but was " + noise);
    }

    /**
     * The integrand of g: the mutual information of two unbiased signs, in nats.
     *
     * @param correlation the mean x of their product, in [0, 1]
     * @param complement 1 − x
     * @return ½(1 + x) ln(1 + x) + ½(1 − x) ln(1 − x)
     */
    public static double information(double correlation, double complement) {
        double x = correlation;
        return x < 0.5
                ? (x * Math.log1p(2 * x / complement) + Math.log1p(-x * x)) / 2
                : LN_2 + negativeEntropy(complement / 2);
    }

    private static double negativeEntropy(double p) {
        return p == 0 ? 0 : p * Math.log(p) + (1 - p) * Math.log1p(-p);
    }

    /** g and G at two effective overlaps, each given with its complement 1 − q. */
    public Value value(double q1, double complement1, double q2, double complement2) {
        FieldWeights first = new FieldWeights(q1, complement1);
        FieldWeights second = new FieldWeights(q2, complement2);
        if (lambda * lambda * q1 * q2 < SUM_G_BELOW) {
            double scale = first.scale * second.scale;
            double information = scale == 0 ? 0 : scale * average(informations, first, second);
            return new Value(information, information - LN_2);
        }
        double negativeEntropy = average(negativeEntropies, first, second);
        return new Value(negativeEntropy + LN_2, negativeEntropy);
    }

    private static double average(IntegrandTables integrand, FieldWeights first, FieldWeights second) {
        return Dense.dot(second.weights(), integrand.integrate(first, first.weights(), second));
    }

    /**
     * Both slopes, and the second derivatives that Newton's method needs.
     * ∂g/∂θ₁ = (λ²/π) √((1 + q₁)/(1 − q₁)) ⟨ m₂² exp(−t₁²) / (1 − x²) ⟩.
     */
    public Slopes slopes(double q1, double complement1, double q2, double complement2) {
        FieldWeights first = new FieldWeights(q1, complement1);
        FieldWeights second = new FieldWeights(q2, complement2);
        double[] weights1 = first.weights();
        double[] weights2 = second.weights();
        double[] along1 = slopeTerms.integrate(second, weights2, first);
        double[] along2 = slopeTerms.integrate(first, weights1, second);
        double[] moving2 = slopeTerms.integrate(first, first.weightSlopes(weights1), second);
        // The mixed derivative in the two angles is the same in either order, so one sum serves both slopes.
        double mixed = Dense.dot(weights2, moving2) / Math.sqrt(second.narrowing()) / first.angleSlope();
        return new Slopes(slope(first, weights1, along1, second, mixed), slope(second, weights2, along2, first, mixed));
    }

    private Slope slope(FieldWeights own, double[] weights, double[] values, FieldWeights partner, double mixed) {
        double sum = Dense.dot(weights, values);
        double mean = sum / Math.sqrt(own.narrowing());
        return new Slope(
                lambda * lambda / Math.PI * mean * partner.scale,
                (own.secondMoment(weights, values) / sum - own.narrowing()) / 2,
                mixed * partner.angleSlope() / mean);
    }
}
