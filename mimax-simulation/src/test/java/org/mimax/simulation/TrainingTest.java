package org.mimax.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.mimax.api.Loss;
import org.mimax.api.Student;
import org.mimax.api.View;
import org.mimax.api.internal.Dense;
import org.mimax.theory.Mimax;

/** The training of a loss, users' own learners, and the continuous shared feature. */
class TrainingTest {
    @TempDir
    Path directory;

    static Stream<Arguments> stableCases() {
        Teachers equal = Teachers.perceptrons(400, 400);
        return Stream.of(
                Arguments.of(Learners.training(Student.atGain(Loss.agreement(), 4)), equal, 10),
                Arguments.of(Learners.training(Student.withRidge(Loss.agreement(), 0.2)), equal.noise(0.1), 10),
                Arguments.of(Learners.training(Student.atGain(Loss.tanh(), 2)), equal, 10),
                Arguments.of(Learners.training(Student.atGain(Loss.tanh(), 4)), equal.noise(0.1), 45),
                Arguments.of(
                        Learners.training(Student.withRidge(Loss.tanh(), 1)),
                        Teachers.perceptrons(400, 100).noise(0.1),
                        8),
                Arguments.of(Learners.training(Student.atGain(Loss.quadratic(0), 1)), equal, 6),
                Arguments.of(Learners.spectral(), Teachers.perceptrons(400, 1600), 10),
                Arguments.of(Learners.amp(), equal.correlation(0.8), 5),
                Arguments.of(
                        Learners.amp(),
                        Teachers.of(Mimax.sparsePerceptron(0.2), Mimax.perceptron(), 1000, 400)
                                .correlation(0.9),
                        3),
                Arguments.of(Learners.cca(), Teachers.perceptrons(400, 200).correlation(0.8), 5));
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("stableCases")
    void trainingLiesOnItsCurve(Learner learner, Teachers teachers, double alpha) {
        Measurement found =
                Experiment.of(learner, teachers).trials(30).run(alpha).get(0);
        assertThat(found.unconverged()).isZero();
        for (View view : View.values()) {
            Estimate error = found.error(view);
            assertThat(error.mean())
                    .isCloseTo(
                            found.theory(view), within(3 * error.standardError().orElseThrow()));
        }
    }

    /** At zero temperature, noisy pairs soon admit no student at all. */
    @Test
    void thereIsNoTheoryBeyondTheEndOfACurve() {
        assertThat(Learners.gibbs()
                        .noise(0)
                        .theory(Teachers.perceptrons(8, 8).noise(0.1), View.FIRST)
                        .applyAsDouble(50))
                .isNaN();
    }

    @Test
    void aGibbsStudentAtAnotherTemperatureHasItsTheory() {
        assertThat(Learners.training(Student.gibbs(1))
                        .theory(Teachers.perceptrons(20, 20), View.FIRST)
                        .applyAsDouble(10))
                .isCloseTo(0.18417905038, within(1e-9));
    }

    /** The power method on the cross-covariance, which minimises the quadratic loss with b = 0. */
    private static double[][] correlation(double[][] first, double[][] second, long seed) {
        double[] one = first[0];
        double[] two = second[0];
        for (int step = 0; step < 200; step++) {
            one = Dense.unit(Dense.transposeTimes(first, Dense.times(second, two)));
            two = Dense.unit(Dense.transposeTimes(second, Dense.times(first, one)));
        }
        return new double[][] {one, two};
    }

    @Test
    void aLearnerOfOnesOwnMeetsTheTrainingOfTheSameLoss() {
        Teachers teachers = Teachers.perceptrons(20, 50);
        Measurement own = Experiment.of(Learners.own("power method", TrainingTest::correlation), teachers)
                .run(40)
                .get(0);
        Measurement trained = Experiment.of(Learners.training(Student.atGain(Loss.quadratic(0), 1)), teachers)
                .run(40)
                .get(0);
        for (View view : View.values()) {
            assertThat(own.error(view).mean()).isCloseTo(trained.error(view).mean(), within(1e-4));
        }
        assertThat(own.theory(View.FIRST)).isNaN();
    }

    static Stream<Learner> newLearners() {
        return Stream.of(
                Learners.spectral(),
                Learners.own("power method", TrainingTest::correlation),
                Learners.training(Student.withRidge(Loss.tanh(), 1e-4)).maxIterations(5),
                Learners.training(Student.atGains(Loss.quadratic(0.5), 1, 2)),
                Learners.training(Student.atGain((u1, u2) -> -u1 * u2, 1)));
    }

    @ParameterizedTest
    @MethodSource("newLearners")
    void aTrialsFileRemembersTheLearnerAndTheCorrelation(Learner learner) {
        Path file = directory.resolve("trials.csv");
        Teachers teachers = Teachers.perceptrons(10, 10).correlation(0.9);
        List<Measurement> run =
                Experiment.of(learner, teachers).trials(2).trialsFile(file).run(8);
        MergedRun merged = MergedRun.of(List.of(file));
        assertThat(merged.learner().description()).isEqualTo(learner.description());
        assertThat(merged.teachers()).hasToString(teachers.toString());
        assertThat(merged.measurements()).hasToString(run.toString());
    }

    @Test
    void mistakesAreNamed() {
        Teachers teachers = Teachers.perceptrons(5, 6);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Experiment.of(
                                Learners.own("short", (a, b, seed) -> new double[][] {a[0], a[0]}), teachers)
                        .run(4))
                .withMessageContaining("5 and 6");
        assertThatIllegalArgumentException().isThrownBy(() -> Learners.own("a\nb", TrainingTest::correlation));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Experiment.of(Learners.spectral(), teachers.classes(3)))
                .withMessageContaining("spectral");
    }
}
