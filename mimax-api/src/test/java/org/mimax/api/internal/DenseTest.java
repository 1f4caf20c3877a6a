package org.mimax.api.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DenseTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 100, 70_000})
    void theRadixSortOrdersAsAStableSortDoes(int count) {
        double[] special = {Double.NaN, 0.0, -0.0, 1, -1, Double.NEGATIVE_INFINITY, Double.MIN_VALUE};
        SplittableRandom random = new SplittableRandom(count);
        double[] values = IntStream.range(0, count)
                .mapToDouble(
                        i -> random.nextBoolean() ? random.nextGaussian() : special[random.nextInt(special.length)])
                .toArray();
        assertThat(Dense.order(values))
                .isEqualTo(IntStream.range(0, count)
                        .boxed()
                        .sorted(Comparator.comparingDouble(i -> values[i]))
                        .mapToInt(i -> i)
                        .toArray());
    }
}
