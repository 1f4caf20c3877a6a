package org.mimax.fit.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NumbersTest {
    @Test
    void aCellIsReadAsTheNearestDouble() {
        SplittableRandom random = new SplittableRandom(1);
        Stream<String> drawn = Stream.generate(
                        () -> BigDecimal.valueOf(random.nextLong() >> random.nextInt(1, 16), random.nextInt(19))
                                .toPlainString())
                .limit(200_000);
        Stream<String> ties =
                Stream.of("4503599627370496.5", "4503599627370497.5", "2251799813685248.25", "9007199254740993");
        assertThat(Stream.concat(ties, drawn).filter(cell -> Numbers.POINT.parse(cell) != Double.parseDouble(cell)))
                .isEmpty();
    }
}
