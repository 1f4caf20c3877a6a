package org.mimax.fit.transform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mimax.api.internal.Dense;

class RarefactionTest {
    @ParameterizedTest
    @CsvSource({"1, 0.3", "40, 0.5", "1e6, 2e-5", "7, 1", "7, 3"})
    void theCountsThatAreKeptAreBinomial(double count, double ratio) {
        SplittableRandom random = new SplittableRandom(1);
        double[] kept = DoubleStream.generate(() -> Rarefaction.binomial(count, ratio, random))
                .limit(40_000)
                .toArray();
        double share = Math.min(1, ratio);
        double variance = count * share * (1 - share);

        assertThat(Dense.mean(kept)).isCloseTo(count * share, within(4 * Math.sqrt(variance / kept.length)));
        assertThat(Arrays.stream(Dense.centred(kept)).map(x -> x * x).average().orElseThrow())
                .isCloseTo(variance, within(0.04 * variance));
    }
}
