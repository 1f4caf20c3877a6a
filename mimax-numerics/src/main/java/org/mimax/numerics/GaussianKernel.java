package org.mimax.numerics;

/**
 * The two-dimensional Gaussian integral G of eq. (9), with noise η, and its slopes:
 *
 * <pre>
 * g = G + ln 2 = ⟨ ½(1 + x) ln(1 + x) + ½(1 − x) ln(1 − x) ⟩
 * x = (1 − 2η) m₁ m₂,   mᵢ = erf(tᵢ/√2),   tᵢ Gaussian with variance qᵢ/(1 − qᵢ)
 * </pre>
 *
 * <p>Each overlap comes with its complement, and may be anywhere in [0, 1], the ends included. KERNEL_ACCURACY NaN gets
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
        informations = new IntegrandTables(noise, GaussianKernel::information);
        negativeEntropies = new IntegrandTables(noise, (x, complement) -> negativeEntropy(complement / 2));
        // Without noise the corner at infinity is a pole, but no slope gives it any weight.
        curvatures = new IntegrandTables(noise, (x, complement) -> complement < 1e-30 ? 0 : 1 / (complement * (1 + x)));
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
        double[][] table = integrand.on(first.grid, second.grid);
        double[] rowWeights = first.weights();
        double[] columnWeights = second.weights();
        double sum = 0;
        for (int i = 0; i < rowWeights.length; i += 2) {
            double[] upper = table[i];
            double[] lower = table[i + 1];
            double upperSum = 0;
            double lowerSum = 0;
            for (int j = 0; j < columnWeights.length; j++) {
                upperSum += upper[j] * columnWeights[j];
                lowerSum += lower[j] * columnWeights[j];
            }
            sum += rowWeights[i] * upperSum + rowWeights[i + 1] * lowerSum;
        }
        return sum;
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
        double[][] table = curvatures.on(first.grid, second.grid);
        double[] narrow1 = first.narrowWeights();
        double[] narrowSlope1 = first.narrowWeightSlopes(narrow1);
        double[] wide1 = first.weights();
        double[] wideSlope1 = first.timesMeanSquared(first.weightSlopes(wide1));
        first.timesMeanSquared(wide1);
        double[] narrow2 = second.narrowWeights();
        double[] narrowSlope2 = second.narrowWeightSlopes(narrow2);
        double[] wide2 = second.timesMeanSquared(second.weights());

        double slope1 = 0;
        double slope2 = 0;
        double own1 = 0;
        double own2 = 0;
        double mixed = 0;
        // Two rows a pass: six independent sums keep the floating-point units busy.
        for (int i = 0; i < first.count; i += 2) {
            double[] upper = table[i];
            double[] lower = table[i + 1];
            double upperWide = 0;
            double lowerWide = 0;
            double upperNarrow = 0;
            double lowerNarrow = 0;
            double upperSlope = 0;
            double lowerSlope = 0;
            for (int j = 0; j < wide2.length; j++) {
                upperWide += upper[j] * wide2[j];
                lowerWide += lower[j] * wide2[j];
                upperNarrow += upper[j] * narrow2[j];
                lowerNarrow += lower[j] * narrow2[j];
                upperSlope += upper[j] * narrowSlope2[j];
                lowerSlope += lower[j] * narrowSlope2[j];
            }
            slope1 += narrow1[i] * upperWide + narrow1[i + 1] * lowerWide;
            own1 += narrowSlope1[i] * upperWide + narrowSlope1[i + 1] * lowerWide;
            slope2 += wide1[i] * upperNarrow + wide1[i + 1] * lowerNarrow;
            own2 += wide1[i] * upperSlope + wide1[i + 1] * lowerSlope;
            mixed += wideSlope1[i] * upperNarrow + wideSlope1[i + 1] * lowerNarrow;
        }
        // The mixed derivative in the two angles is the same in either order, which saves a fourth sum.
        double mirrored = mixed / first.angleSlope() * second.angleSlope();
        double factor = lambda * lambda / Math.PI;
        return new Slopes(
                new Slope(factor * slope1 * second.scale, own1 / slope1, mirrored / slope1),
                new Slope(factor * slope2 * first.scale, own2 / slope2, mixed / slope2));
    }
}
