package org.mimax.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mimax.theory.Cases.assertClose;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mimax.api.CurvePoint;
import org.mimax.api.Estimator;
import org.mimax.api.LearningCurve;
import org.mimax.api.NetworkState;
import org.mimax.api.View;
import org.mimax.numerics.functions.GaussLegendre;
import org.mimax.numerics.functions.Normal;
import org.mimax.numerics.profiles.NetworkOutput;
import org.mimax.theory.task.Coupling;
import org.mimax.theory.task.UnequalClasses;

/** Unequal classes and m classes against closed forms. */
class ClassesTest {
    private static final Setting TWINS = Cases.setting("perceptron", "perceptron", "per-input", 1.0);

    @ParameterizedTest
    @ValueSource(doubles = {0.001, 0.004, 0.03, 0.3, 0.4999999, 0.999})
    void aRareClassCostsPairsAtTheStartAndNoneLater(double f) {
        LearningCurve curve = TWINS.classShare(f).curve();
        double k = Math.pow(Normal.density(Normal.threshold(f)), 2) / (f * (1 - f));
        assertClose(curve.fromUninformedStart().transitions().get(0).alpha(), 1 / (k * k), 1e-11);
        assertClose(curve.asymptote(View.FIRST).coefficient(), PriorsTest.DENSE_LAW, 1e-10);
        assertClose(curve.at(1e30).mutualInformation(), -f * Math.log(f) - (1 - f) * Math.log(1 - f), 1e-12);
        assertThat(curve.alphaFor(View.FIRST, 2 * f * (1 - f))).hasValue(0);
        assertThat(curve.alphaFor(View.FIRST, Math.min(f, 1 - f), Estimator.BAYES))
                .hasValue(0);
        assertThat(curve.at(0).first().missedShare(Estimator.BAYES)).isEqualTo(1);
    }

    /** The table against the formula for ∂g/∂q, by a plain sum in z. */
    @ParameterizedTest
    @CsvSource({"0.001, 1", "0.001, 0.3", "0.02, 1", "0.2, 0.999"})
    void theSlopeOfGIsItsIntegral(double f, double lambda) {
        Coupling coupling = UnequalClasses.of(f).coupling(1 - lambda);
        double threshold = Normal.threshold(f);
        double[] overlaps = {1e-5, 0.003, 0.05, 0.5, 0.9};
        double[] z = IntStream.rangeClosed(-250, 300).mapToDouble(i -> i * 0.04).toArray();
        for (double q1 : overlaps) {
            for (double q2 : overlaps) {
                double[] t2 = Arrays.stream(z)
                        .map(x -> (Math.sqrt(q2) * x - threshold) / Math.sqrt(1 - q2))
                        .toArray();
                double[] yes2 = Arrays.stream(t2).map(t -> Normal.above(-t)).toArray();
                double[] no2 = Arrays.stream(t2).map(Normal::above).toArray();
                double sum = 0;
                for (double z1 : z) {
                    double t = (Math.sqrt(q1) * z1 - threshold) / Math.sqrt(1 - q1);
                    double yes = Normal.above(-t) / f;
                    double no = Normal.above(t) / (1 - f);
                    for (int j = 0; j < z.length; j++) {
                        double d = Math.max(1e-300, 1 - lambda + lambda * (yes * yes2[j] + no * no2[j]));
                        double pull = lambda * Normal.density(t) * (yes2[j] - f) / (f * (1 - f));
                        sum += 0.04 * 0.04 * Normal.density(z1) * Normal.density(z[j]) * pull * pull / d;
                    }
                }
                assertClose(
                        coupling.slopes(new NetworkOutput.Gaussian(q1, 1 - q1), new NetworkOutput.Gaussian(q2, 1 - q2))
                                        .first()
                                        .value()
                                / Math.sqrt(1 - q1 * q1),
                        sum / (2 * (1 - q1)),
                        1e-10);
            }
        }
    }

    @Test
    void theMissesOfTheVoteAreItsIntegral() {
        NetworkState state = TWINS.classShare(0.1).curve().at(12).first();
        double q = state.q();
        double threshold = Normal.threshold(0.1);
        double missed = new GaussLegendre(80)
                .integral(
                        z -> Normal.density(z) * Normal.above((threshold - Math.sqrt(q) * z) / Math.sqrt(1 - q)),
                        -6,
                        threshold / Math.sqrt(q));
        assertClose(state.missedShare(Estimator.BAYES), missed / 0.1, 1e-10);
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(ints = {3, 4, 7, 10, 12})
    void manyClassesFollowTheirLawAtLargeAlpha(int classes) {
        LearningCurve curve = TWINS.classes(classes).curve();
        assertClose(curve.asymptote(View.FIRST).coefficient(), (classes - 1) * PriorsTest.DENSE_LAW, curve.accuracy());
        assertClose(curve.at(1e30).mutualInformation(), Math.log(classes), 1e-12);
        // Per unit of ln α, each of the 2d weight vectors loses one nat.
        assertClose(curve.at(1e30).logZ() - curve.at(1e20).logZ(), -2 * (classes - 1) * Math.log(1e10), 1e-9);
        assertThat(curve.alphaFor(View.FIRST, 0.95)).hasValue(0);
    }

    @Test
    void theUnbalancedLimitIsTheLimitOfLargeRatios() {
        for (UnaryOperator<Setting> task :
                List.<UnaryOperator<Setting>>of(s -> s.classShare(0.05).noise(0.01), s -> s.classes(3))) {
            CurvePoint limit = task.apply(Cases.setting("perceptron", "perceptron", "geometric-mean", null))
                    .curve()
                    .at(40);
            CurvePoint large = task.apply(Cases.setting("perceptron", "perceptron", "per-input", 1e9))
                    .curve()
                    .at(40 / Math.sqrt(1e9));
            assertClose(limit.second().error(), large.second().error(), 2e-3);
        }
    }

    @Test
    void optionsComeInAnyOrderAndTheirNeutralValuesChangeNothing() {
        assertThat(TWINS.classes(2).classShare(0.5).labels(0).curve().at(4).potential())
                .isEqualTo(TWINS.curve().at(4).potential());
        assertThat(TWINS.labels(1).noise(0.1).classes(3).classShare(0.5))
                .hasToString(TWINS.classes(3).noise(0.1).labels(1).toString());
    }

    @Test
    void whatTheTheoryDoesNotCoverIsNamed() {
        RefusalsTest.assertRefused(() -> TWINS.classes(3).classShare(0.1), "3 classes together with class share 0.1");
        RefusalsTest.assertRefused(() -> TWINS.noise(0.2).classShare(0.1), "with class share 0.1, noise must be in");
        RefusalsTest.assertRefused(() -> TWINS.classes(13), "classes must be in [2, 12]");
        RefusalsTest.assertRefused(
                () -> Cases.setting("perceptron", "binary", "per-input", 1.0).classes(3), "does not cover binary");
        RefusalsTest.assertRefused(
                () -> Cases.setting("committee", "known", "per-input", 1.0).classShare(0.1),
                "does not cover committee");
    }
}
