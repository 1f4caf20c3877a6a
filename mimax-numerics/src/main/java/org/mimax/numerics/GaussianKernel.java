package org.mimax.numerics;

/**
 * The two-dimensional Gaussian integral G of eq. (9), with noise η, and its slopes:
 *
 * <pre>
 * g = G + ln 2 = ⟨ ½(1 + x) ln(1 + x) + ½(1 − x) ln(1 − x) ⟩
 * x = (1 − 2η) m₁ m₂,   mᵢ = erf(tᵢ/√2),   tᵢ Gaussian with variance qᵢ/(1 − qᵢ)
 * </pre>
 *
 * <p>Each overlap comes with its complement, and may be anywhere in [0, 1], the ends included. Values and slopes are good to 10⁻¹² relative, and were KMEAS at worst over the reference table. NaN gets
 * an {@link IllegalArgumentException}. An instance keeps a bounded set of tables and is safe to share between threads.
 */
public final class GaussianKernel {
    private static final double LN_2 = Math.log(2);

    /** Where λ² q₁ q₂ is below this, g is the smaller of g and −G, or close to it, and so the one to sum. */
    private static final double SUM_G_BELOW = 0.8;

    private final double lambda;
    private final IntegrandTables informations;
    private final IntegrandTables negativeEntropies;
    private final IntegrandTables curvatures;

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

    /**
     * Both slopes.
     *
     * @param first the slope in the first network's angle
     * @param second the slope in the second network's angle
     */
    public record Slopes(Slope first, Slope second) {}

    private GaussianKernel(double noise) {
        lambda = 1 - 2 * noise;
        informations = new IntegrandTables(noise, (x, complement, mean) -> information(x, complement));
        negativeEntropies = new IntegrandTables(noise, (x, complement, mean) -> negativeEntropy(complement / 2));
        // Without noise the corner at infinity is a pole, but no slope gives it any weight.
        curvatures = new IntegrandTables(
                noise, (x, complement, mean) -> complement < 1e-30 ? 0 : mean * mean / (complement * (1 + x)));
    }

    /**
     * The kernel for one level of noise.
     *
     * @param noise η, in [0, ½)
     * @return the kernel
     */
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

    /**
     * The integral.
     *
     * @param q1 the first effective overlap
     * @param complement1 1 − q₁
     * @param q2 the second effective overlap
     * @param complement2 1 − q₂
     * @return g and G
     */
    public Value value(double q1, double complement1, double q2, double complement2) {
        Field first = new Field(q1, complement1);
        Field second = new Field(q2, complement2);
        if (lambda * lambda * q1 * q2 < SUM_G_BELOW) {
            double scale = first.scale * second.scale;
            double information = scale == 0 ? 0 : scale * average(informations, first, second);
            return new Value(information, information - LN_2);
        }
        double negativeEntropy = average(negativeEntropies, first, second);
        return new Value(negativeEntropy + LN_2, negativeEntropy);
    }

    private static double average(IntegrandTables integrand, Field first, Field second) {
        return dot(second.weights(), integrand.integrate(first, first.weights(), second));
    }

    private static double dot(double[] a, double[] b) {
        double even = 0;
        double odd = 0;
        for (int i = 0; i < a.length; i += 2) {
            even += a[i] * b[i];
            odd += a[i + 1] * b[i + 1];
        }
        return even + odd;
    }

    /**
     * Both slopes, and the second derivatives that Newton's method needs. With t₁ narrowed to the variance q₁/(1 + q₁),
     * ∂g/∂θ₁ = (λ²/π) ⟨ m₂² / (1 − x²) ⟩.
     *
     * @param q1 the first effective overlap
     * @param complement1 1 − q₁
     * @param q2 the second effective overlap
     * @param complement2 1 − q₂
     * @return the slopes
     */
    public Slopes slopes(double q1, double complement1, double q2, double complement2) {
        Field first = new Field(q1, complement1);
        Field second = new Field(q2, complement2);
        double[] wide1 = first.weights();
        double[] narrow2 = second.narrowWeights();
        Field.Mean slope1 =
                first.narrowMean(first.narrowWeights(), curvatures.integrate(second, second.weights(), first));
        Field.Mean slope2 = second.narrowMean(narrow2, curvatures.integrate(first, wide1, second));
        double mixed = dot(narrow2, curvatures.integrate(first, first.weightSlopes(wide1), second));
        // The mixed derivative in the two angles is the same in either order, which saves a fourth sum.
        double mirrored = mixed / first.angleSlope() * second.angleSlope();
        return new Slopes(slope(slope1, mirrored, second), slope(slope2, mixed, first));
    }

    private Slope slope(Field.Mean mean, double mixed, Field partner) {
        double value = lambda * lambda / Math.PI * mean.value() * partner.scale;
        return new Slope(value, mean.slope() / mean.value(), mixed / mean.value());
    }
}
