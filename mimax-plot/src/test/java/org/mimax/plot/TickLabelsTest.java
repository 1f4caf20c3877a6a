package org.mimax.plot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TickLabelsTest {
    private static List<String> labels(double from, double to, boolean logarithmic, DoubleStream ticks) {
        return ticks.mapToObj(new TickLabels(new Frame.Scale("", from, to, logarithmic), 10)::of)
                .filter(label -> !label.isBlank())
                .toList();
    }

    @Test
    void anAxisOfCountsHasNoFractions() {
        TickLabels labels = new TickLabels(new Frame.Scale("", 2, 3, false), 10);
        assertThat(DoubleStream.of(2, 2.5, 3 + 1e-15).mapToObj(labels::ofWhole)).containsExactly("2", " ", "3");
    }

    @Test
    void thirtyDecadesGetFewLabels() {
        assertThat(labels(1, 1e30, true, IntStream.rangeClosed(0, 30).mapToDouble(k -> Math.pow(10, k))))
                .hasSize(11)
                .startsWith("1", "10³")
                .endsWith("10³⁰");
    }

    @Test
    void aShortLogarithmicAxisShowsOneTwoAndFive() {
        assertThat(labels(0.01, 0.5, true, DoubleStream.of(0.01, 0.02, 0.03, 0.05, 0.1)))
                .containsExactly("0.01", "0.02", "0.05", "0.1");
    }

    @Test
    void theLabelsOfADecadeThinOutWhereTheyWouldTouch() {
        assertThat(labels(0.002, 0.011, true, IntStream.rangeClosed(2, 10).mapToDouble(k -> k / 1000.0)))
                .containsExactly("0.002", "0.003", "0.004", "0.006", "0.008", "0.01");
    }

    @Test
    void theNoiseOfSumsIsRoundedAway() {
        assertThat(labels(-1, 2e6, false, DoubleStream.of(0.1 + 0.2, 5.5e-17, 2e6)))
                .containsExactly("0.3", "0", "2×10⁶");
    }
}
