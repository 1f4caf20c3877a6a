package org.mimax.simulation.learners;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mimax.api.View;
import org.mimax.simulation.SoftInformation;
import org.mimax.simulation.Teachers;
import org.mimax.simulation.teachers.Randomness;
import org.mimax.simulation.teachers.Units;

/** The gradient of every soft objective against central differences. */
class GradientsTest {
    private static final double STEP = 1e-6;

    private final UniformRandomProvider random = Randomness.LEARNER.stream(1);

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
    @CsvSource({"1, false, false", "3, false, false", "1, false, true", "4, true, false", "4, true, true"})
    void inTheWeights(int count, boolean compete, boolean agreement) {
        double[][] units = Randomness.orthonormalRows(random, count, 6);
        double[][] rows = Teachers.perceptrons(6, 5).draw(41, 1).toArray(View.FIRST);
        SoftNetwork network = new SoftNetwork(
                rows, compete ? Units.competing(units) : Units.voting(units, count == 1 ? 0.3 : 0), true);
        double[][] partner = SoftObjective.probabilities(Stream.generate(() -> Randomness.gaussians(random, 41))
                .limit(compete ? count : 1)
                .toArray(double[][]::new));
        Supplier<SoftObjective> objective =
                () -> new SoftObjective(SoftObjective.probabilities(network.outputs(1.7)), partner, agreement);
        double[][] gradient = network.gradient(objective.get().gradient(View.FIRST));
        for (int k = 0; k < count; k++) {
            for (int j = 0; j < 6; j++) {
                assertThat(gradient[k][j])
                        .isCloseTo(difference(units[k], j, () -> objective.get().value()), within(1e-9));
            }
        }
    }
}
