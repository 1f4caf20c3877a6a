package org.mimax.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.mimax.api.View;
import org.mimax.simulation.SoftInformation;

class StereoShiftTest {
    @Tag("slow")
    @Test
    void theMoreInformativeOfTwoStartsFindsTheShift() {
        StereoShift.Result best = Stream.of(0, 1)
                .parallel()
                .map(StereoShift::train)
                .max(Comparator.comparingDouble(StereoShift.Result::information))
                .orElseThrow();
        assertThat(best.information()).isGreaterThan(0.55);
        assertThat(best.error()).isLessThan(0.02);
    }

    @Test
    void theGradientMatchesFiniteDifferences() {
        Random random = new Random(1);
        double[][] inputs = Stream.generate(() -> random.doubles(7, -1, 1).toArray())
                .limit(3)
                .toArray(double[][]::new);
        double[] partner = random.doubles(7, -2, 2).toArray();
        TwoLayerNetwork network = new TwoLayerNetwork(inputs, 4, random);
        Supplier<SoftInformation> objective = () -> SoftInformation.of(network.outputs(), partner);
        double[][] gradient = network.gradient(objective.get().gradient(View.FIRST));
        for (int k = 0; k < gradient.length; k++) {
            for (int j = 0; j < gradient[k].length; j++) {
                network.parameters[k][j] += 1e-6;
                double above = objective.get().value();
                network.parameters[k][j] -= 2e-6;
                double below = objective.get().value();
                network.parameters[k][j] += 1e-6;
                assertThat(gradient[k][j]).isCloseTo((above - below) / 2e-6, within(1e-9));
            }
        }
    }
}
