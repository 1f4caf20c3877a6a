package org.mimax.numerics.committee;

import java.util.function.DoubleUnaryOperator;
import org.mimax.numerics.functions.Chebyshev;
import org.mimax.numerics.functions.GaussLegendre;
import org.mimax.numerics.functions.Normal;

/**
 * The median less the mean of K = 2h + 1 independent standard normals. It decides a symmetric committee's vote.
 *
 * <p>K times it is the sum of the h gaps down from the median, less that of the h gaps up. Each sum U is that of h normals
 * that are all positive. So the density is built from p(U), the chance that h normals with the sum U are all positive, and
 * no term cancels. It is even, and smooth on either side of 0.
 */
final class MedianOffset {
    /** A Gaussian is followed over this many deviations. */
    private static final double REACH = 8.5;

    private static final int DEGREE = 64;
    private static final GaussLegendre RULE = new GaussLegendre(48);

    /** At some shift s: the chance that the vote is no, and the first two derivatives of m = 1 − 2 × that chance. */
    record Shifted(double no, double slope, double bend) {}

    private final double end;

    // At a distance from 0: the mass further out, the density, and its slope.
    private final Chebyshev beyond;
    private final Chebyshev density;
    private final Chebyshev densitySlope;

    MedianOffset(int units) {
        int half = units / 2;
        end = REACH * Math.sqrt(1.0 / half - 1.0 / units) * Math.min(1, 1.2 * Math.sqrt(Math.PI / 2 - 1));
        double longest = half + REACH * Math.sqrt(half);
        Chebyshev positive = allPositive(half, longest + units * end);
        DoubleUnaryOperator unscaled = offset -> {
            double gap = units * offset;
            return RULE.integral(
                    u -> positive.at(u)
                            * positive.at(u + gap)
                            * Math.exp(gap * offset / 2 - (u * u + (u + gap) * (u + gap)) / (2 * half)),
                    0,
                    longest);
        };
        double mass = 2 * RULE.integral(unscaled, 0, end);
        density = Chebyshev.of(offset -> unscaled.applyAsDouble(offset) / mass, 0, end, DEGREE);
        densitySlope = density.derivative();
        beyond = Chebyshev.of(offset -> RULE.integral(density::at, offset, end), 0, end, DEGREE);
    }

    /** p(U) up to a given sum. Given the sum of j + 1 normals, that of the first j is normal. */
    private static Chebyshev allPositive(int count, double longest) {
        Chebyshev chance = Chebyshev.of(sum -> 1, 0, longest, 1);
        for (int j = 1; j < count; j++) {
            Chebyshev fewer = chance;
            double share = j / (j + 1.0);
            double spread = Math.sqrt(share);
            chance = Chebyshev.of(
                    sum -> RULE.integral(
                            part -> fewer.at(part) * Normal.density((part - share * sum) / spread) / spread,
                            Math.max(0, share * sum - REACH * spread),
                            Math.min(sum, share * sum + REACH * spread)),
                    0,
                    longest,
                    2 * DEGREE);
        }
        return chance;
    }

    /** The vote for a median of s ≥ 0, plus this offset, plus a normal of a given deviation. */
    Shifted vote(double shift, double blur) {
        double no = 0;
        double slope = 0;
        double bend = 0;
        for (int side = -1; side <= 1; side += 2) {
            // On this side of the kink, the normal is ξ = (side × distance − s)/blur.
            double from = Math.max(0, side * shift - REACH * blur);
            double width = Math.min(end, side * shift + REACH * blur) - from;
            for (int i = 0; width > 0 && i < RULE.size(); i++) {
                double distance = from + width * RULE.node(i);
                double weight = width * RULE.weight(i) * Normal.density((side * distance - shift) / blur) / blur;
                no += side * weight * beyond.at(distance);
                slope += 2 * weight * density.at(distance);
                bend += 2 * side * weight * densitySlope.at(distance);
            }
        }
        return new Shifted(no + Normal.above(shift / blur), slope, bend);
    }
}
