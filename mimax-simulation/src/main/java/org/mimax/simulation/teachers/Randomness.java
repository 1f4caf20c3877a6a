package org.mimax.simulation.teachers;

import java.util.Arrays;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.apache.commons.rng.simple.RandomSource;
import org.mimax.api.internal.Dense;

/** Seeded random streams. Each purpose has its own, so a learner with the teachers' seed still knows nothing of them. */
public enum Randomness {
    TEACHERS(1),
    PAIRS(2),
    TEST_INPUTS(3),
    LEARNER(4),
    TRIAL(5);

    private final long tag;

    Randomness(long tag) {
        this.tag = tag;
    }

    /** The stream for some keys, which depends on nothing else. */
    public UniformRandomProvider stream(long... keys) {
        long state = tag;
        for (long key : keys) {
            state = RandomSource.SPLIT_MIX_64.create(state).nextLong() ^ key;
        }
        return RandomSource.XO_SHI_RO_256_PP.create(state);
    }

    public static double[] gaussians(UniformRandomProvider random, int count) {
        ZigguratSampler.NormalizedGaussian sampler = ZigguratSampler.NormalizedGaussian.of(random);
        double[] values = new double[count];
        Arrays.setAll(values, i -> sampler.sample());
        return values;
    }

    public static double[][] orthonormalRows(UniformRandomProvider random, int rows, int columns) {
        return Dense.orthonormalise(
                Stream.generate(() -> gaussians(random, columns)).limit(rows).toArray(double[][]::new));
    }
}
