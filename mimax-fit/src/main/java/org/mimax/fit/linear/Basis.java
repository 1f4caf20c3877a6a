package org.mimax.fit.linear;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Interruption;

/** Orthonormal vectors, to which others are added by Gram and Schmidt's method. */
public final class Basis {
    /** A new vector with less than this share of its length left is in the basis already, but for the rounding of single precision. */
    private static final double SPENT = 1e-5;

    private final List<double[]> vectors = new ArrayList<>();

    /** Returns what was new in some vectors, which may be nothing. */
    public double[][] add(double[][] candidates) {
        int before = vectors.size();
        for (double[] candidate : candidates) {
            Interruption.check();
            double[] vector = candidate.clone();
            double[][] known = vectors();
            for (int pass = 0; pass < 2; pass++) {
                Dense.add(vector, -1, Dense.transposeTimes(known, Dense.times(known, vector), vector.length));
            }
            if (Dense.dot(vector, vector) > SPENT * SPENT * Dense.dot(candidate, candidate)) {
                vectors.add(Dense.unit(vector));
            }
        }
        return vectors.subList(before, vectors.size()).toArray(double[][]::new);
    }

    public double[][] vectors() {
        return vectors.toArray(double[][]::new);
    }

    public static double[][] gaussians(int count, int length, SplittableRandom random) {
        return Stream.generate(() -> DoubleStream.generate(random::nextGaussian)
                        .limit(length)
                        .toArray())
                .limit(count)
                .toArray(double[][]::new);
    }
}
