package org.mimax.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.mimax.theory.Mimax.binaryPerceptron;
import static org.mimax.theory.Mimax.correlatedPerceptron;
import static org.mimax.theory.Mimax.perceptron;
import static org.mimax.theory.Mimax.sparsePerceptron;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mimax.api.Architecture;
import org.mimax.api.View;
import org.mimax.api.internal.Dense;
import org.mimax.data.ContingencyTable;
import org.mimax.simulation.teachers.Units;

class ExperimentTest {
    private static final Experiment SMALL = Experiment.of(Learners.amp(), Teachers.perceptrons(40, 20))
            .trials(6)
            .seed(5);

    @Test
    void neitherThreadsNorOtherAlphasChangeAResult() {
        Measurement alone = SMALL.threads(1).run(6).get(0);
        Measurement among = SMALL.threads(4).run(3, 6, 9).get(1);
        assertThat(among.error(View.SECOND).mean())
                .isEqualTo(alone.error(View.SECOND).mean());
        assertThat(among.error(View.FIRST).standardError())
                .isEqualTo(alone.error(View.FIRST).standardError());
        assertThat(SMALL.seed(6).run(6).get(0).error(View.SECOND).mean())
                .isNotEqualTo(alone.error(View.SECOND).mean());
    }

    @Test
    void anInterruptedRunKeepsTheRowsThatAreDone() {
        List<Measurement> kept = new ArrayList<>();
        Experiment slow =
                Experiment.of(Learners.gibbs(), Teachers.perceptrons(20, 20)).trials(2);
        Experiment.Listener listener = new Experiment.Listener() {
            @Override
            public void measured(Measurement measurement) {
                kept.add(measurement);
                Thread.currentThread().interrupt();
            }
        };
        assertThatThrownBy(() -> slow.run(listener, 0.1, 500)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(kept).singleElement().extracting(Measurement::pairs).isEqualTo(2);
    }

    @Test
    void aSizeThatCannotFitIsRefusedWithTheHeapThatItNeeds() {
        Teachers huge = Teachers.perceptrons(1_000_000, 1_000_000);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> huge.draw(1_000_000, 0))
                .withMessageContaining("-Xmx20000g");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Experiment.of(Learners.amp(), huge).run(1))
                .withMessageContaining("-Xmx20000g");
    }

    @Test
    void aLearnerMustFitItsTeachers() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Experiment.of(Learners.amp(), Teachers.committees(3, 9, 9)))
                .withMessageContaining("need amp or imax with the same K");
    }

    @Test
    void theTeachersDisagreeAsOftenAsTheNoiseSays() {
        Teachers teachers = Teachers.committees(3, 7, 5).noise(0.2);
        PairedData data = teachers.draw(20_000, 1);
        assertThat(1
                        - new Students(teachers.network(View.FIRST), teachers.network(View.SECOND))
                                .joint(data)
                                .agreement())
                .isCloseTo(0.2, within(0.012));
    }

    @ParameterizedTest
    @CsvSource({"2, 0.1, 0.05", "5, 0.5, 0.6"})
    void teachersOfOtherClassesHaveTheirSharesAndTheirNoise(int classes, double share, double noise) {
        Architecture correlated = correlatedPerceptron(new double[] {9, 1, 1, 0});
        Teachers teachers = Teachers.of(correlated, perceptron(), 12, 7)
                .classes(classes)
                .classShare(share)
                .noise(noise);
        PairedData data = teachers.draw(40_000, 1);
        ContingencyTable joint = new Students(teachers.network(View.FIRST), teachers.network(View.SECOND)).joint(data);
        assertThat(1 - joint.agreement()).isCloseTo(noise, within(0.01));
        assertThat(new double[] {joint.firstShares[1], joint.secondShares[1]})
                .containsExactly(new double[] {classes > 2 ? 0.2 : share, classes > 2 ? 0.2 : share}, within(0.008));
        double[][] columns = Dense.transpose(data.toArray(View.FIRST));
        assertThat(Dense.dot(columns[0], columns[0]) / 40_000).isCloseTo(9 / 2.75, within(0.1));
        assertThat(Dense.dot(columns[11], columns[11])).isZero();
    }

    @Test
    void aSparseTeacherHasExactlyItsShareOfWeights() {
        double[] weights = Teachers.of(sparsePerceptron(0.07), binaryPerceptron(), 100, 9)
                .network(View.FIRST)
                .weights();
        assertThat(Arrays.stream(weights).filter(weight -> weight != 0).count()).isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1.3, 0.4})
    void theFormulaForAnErrorIsWhatACountGives(double direction) {
        Teachers teachers = Teachers.perceptrons(3, 3).classShare(0.2);
        double[] weights = Dense.scaled(teachers.network(View.FIRST).weights(), direction);
        weights[0] += 0.3;
        Network student = new Network(Units.voting(new double[][] {weights}, 0.5), new double[] {0.2, 0, -0.1});
        double[][] rows = teachers.draw(100_000, 1).toArray(View.FIRST);
        Network teacher = teachers.network(View.FIRST);
        assertThat(Arrays.stream(rows)
                                .filter(row -> student.output(row) != teacher.output(row))
                                .count()
                        / 1e5)
                .isCloseTo(teachers.error(View.FIRST, student), within(0.006));
    }
}
