package org.mimax.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.mimax.theory.Mimax.binaryPerceptron;
import static org.mimax.theory.Mimax.correlatedPerceptron;
import static org.mimax.theory.Mimax.perceptron;
import static org.mimax.theory.Mimax.sparsePerceptron;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mimax.api.Architecture;
import org.mimax.api.View;

/** The learners on priors, spectra, labels and other classes, beside their theory. The benchmarks use larger sizes. */
class ExtensionsTest {
    private static Measurement measure(Learner learner, Teachers teachers, int trials, double alpha) {
        return Experiment.of(learner, teachers)
                .trials(trials)
                .seed(1)
                .run(alpha)
                .get(0);
    }

    private static Architecture network(String name) {
        return switch (name) {
            case "sparse" -> sparsePerceptron(0.1);
            case "binary" -> binaryPerceptron();
            case "spectrum" ->
                correlatedPerceptron(IntStream.rangeClosed(1, 300)
                        .mapToDouble(k -> k > 250 ? 0 : Math.pow(k, -0.5))
                        .toArray());
            default -> perceptron();
        };
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        "sparse, sparse, 2, 0.5, 0, 0, 4", "sparse, spectrum, 2, 0.5, 0.1, 0.05, 4",
                "plain, plain, 2, 0.5, 0.5, 0.1, 4", "plain, plain, 2, 0.5, 2, 0, 0",
        "binary, plain, 2, 0.5, 0, 0, 6", "plain, plain, 2, 0.1, 0, 0, 14", "spectrum, plain, 2, 0.8, 0.5, 0.02, 8",
                "plain, plain, 3, 0.5, 0, 0.1, 10",
        "plain, spectrum, 5, 0.5, 0.3, 0, 10"
    })
    void ampReachesTheBayesErrorOfTheUninformedStart(
            String first, String second, int classes, double share, double labels, double noise, double alpha) {
        Teachers teachers = Teachers.of(network(first), network(second), 300, 300)
                .classes(classes)
                .classShare(share)
                .labels(labels)
                .noise(noise);
        Measurement row = measure(Learners.amp(), teachers, 8, alpha);
        for (View view : View.values()) {
            assertThat(row.theory(view))
                    .isEqualTo(teachers.curve()
                            .fromUninformedStart()
                            .at(alpha)
                            .network(view)
                            .bayesError());
            assertThat(row.error(view).mean())
                    .isCloseTo(
                            row.theory(view),
                            within(4 * row.error(view).standardError().orElseThrow()));
        }
    }

    /** In one of these trials the weights used to drain to 0 on their way to the teacher, and the error was NaN. */
    @Tag("slow")
    @Test
    void verySparseWeightsKeepTheirLength() {
        Teachers teachers = Teachers.of(sparsePerceptron(0.05), sparsePerceptron(0.05), 1000, 1000)
                .labels(0.01);
        assertThat(measure(Learners.amp(), teachers, 12, 2.1).trials())
                .allSatisfy(trial -> assertThat(trial.error(View.FIRST)).isLessThan(0.03));
    }

    @Test
    void ampFindsBinaryWeightsExactlyAndFailsInTheHardPhase() {
        Teachers teachers = Teachers.of(binaryPerceptron(), binaryPerceptron(), 400, 400);
        assertThat(measure(Learners.amp(), teachers, 4, 4.5).successRate(View.FIRST, 0))
                .isEqualTo(1);
        assertThat(teachers.curve().at(2.1).first().error()).isZero();
        assertThat(measure(Learners.amp(), teachers, 4, 2.1).error(View.FIRST).median())
                .isGreaterThan(0.4);
    }

    @Test
    void ccaAndImaxLearnOtherClassesWithATheoryOnlyWhereOneApplies() {
        Teachers rare = Teachers.perceptrons(40, 40).classShare(0.2);
        Teachers labelled = Teachers.perceptrons(40, 40).classes(3).labels(1);
        for (Learner learner : List.of(Learners.cca(), Learners.imax())) {
            assertThat(measure(learner, rare, 4, 30).error(View.FIRST).mean()).isLessThan(0.1);
            Measurement row = measure(learner, labelled, 4, 30);
            assertThat(row.error(View.SECOND).mean()).isLessThan(0.2);
            assertThat(row.theory(View.FIRST)).isNaN();
        }
        Measurement correlated =
                measure(Learners.cca(), Teachers.of(network("spectrum"), network("sparse"), 120, 100), 20, 8);
        assertThat(correlated.error(View.FIRST).mean())
                .isCloseTo(
                        correlated.theory(View.FIRST),
                        within(4 * correlated.error(View.FIRST).standardError().orElseThrow()));
    }

    @Tag("slow")
    @Test
    void agreementAloneCollapsesWhereTheInformationDoesNot() {
        Teachers teachers = Teachers.perceptrons(60, 60).classes(5);
        Learner free = Learners.imax().weights(Learner.Weights.FREE);
        ToDoubleFunction<Learner> classes = learner ->
                measure(learner, teachers, 2, 30).of(Trial::effectiveClasses).mean();
        assertThat(classes.applyAsDouble(free.maximising(Learner.Objective.AGREEMENT)))
                .isLessThan(3.5);
        assertThat(classes.applyAsDouble(free)).isGreaterThan(4.5);
        assertThat(classes.applyAsDouble(Learners.imax().maximising(Learner.Objective.AGREEMENT)))
                .isGreaterThan(4.5);
    }

    @Test
    void whatDoesNotGoTogetherIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        Teachers.of(binaryPerceptron(), perceptron(), 9, 9).classes(3))
                .withMessageContaining("does not cover binary");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Teachers.of(sparsePerceptron(0.001), perceptron(), 9, 9))
                .withMessageContaining("weights that count");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Experiment.of(
                        Learners.gibbs(), Teachers.perceptrons(9, 9).labels(1)))
                .withMessageContaining("no labels");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Learners.amp().weights(Learner.Weights.FREE))
                .withMessageContaining("only the learner imax");
    }
}
