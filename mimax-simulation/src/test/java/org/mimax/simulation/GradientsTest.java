package org.mimax.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mimax.api.View;

/** Every gradient against central differences. */
class GradientsTest {
    private static final double STEP = 1e-6;

    private final UniformRandomProvider random = Randomness.LEARNER.stream(1);
    private final PairedData data = Teachers.perceptrons(6, 5).draw(41, 1);

    private static double difference(double[] values, int index, DoubleSupplier function) {
        double kept = values[index];
        values[index] = kept + STEP;
        double above = function.getAsDouble();
        values[index] = kept - STEP;
        double below = function.getAsDouble();
        values[index] = kept;
        return (above - below) / (2 * STEP);
    }

    @Test
    void softInformationInBothOutputs() {
        double[] first = Randomness.gaussians(random, 9);
        double[] second = Randomness.gaussians(random, 9);
        SoftInformation objective = SoftInformation.of(first, second);
        DoubleSupplier value = () -> SoftInformation.of(first, second).value();
        for (int i = 0; i < first.length; i++) {
            assertThat(objective.gradient(View.FIRST)[i]).isCloseTo(difference(first, i, value), within(1e-9));
            assertThat(objective.gradient(View.SECOND)[i]).isCloseTo(difference(second, i, value), within(1e-9));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void softInformationInTheWeights(int hiddenUnits) {
        double[][] units = Randomness.orthonormalRows(random, hiddenUnits, 6);
        SoftNetwork network = new SoftNetwork(data.rows(View.FIRST), units);
        double[] partner = Randomness.gaussians(random, data.pairs());
        Supplier<SoftInformation> objective = () -> SoftInformation.of(network.outputs(1.7), partner);
        double[][] gradient = network.gradient(objective.get().gradient(View.FIRST));
        for (int k = 0; k < hiddenUnits; k++) {
            for (int j = 0; j < 6; j++) {
                assertThat(gradient[k][j])
                        .isCloseTo(difference(units[k], j, () -> objective.get().value()), within(1e-9));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {-3, -0.4, 0.2, 2.5})
    void theScoreOfMessagePassing(double start) {
        // With one input that is 1, the field is the weight.
        double[][] row = {{1}};
        double[] field = {start};
        Beliefs partner = new Beliefs(row, new double[] {0.8}, 0.05);
        double slope = difference(field, 0, () -> Math.log(new Beliefs(row, field, 0.05).likelihood(0, partner)));
        assertThat(new Beliefs(row, field, 0.05).score(0, partner)).isCloseTo(slope, within(1e-9));
    }
}
