package org.mimax.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.mimax.theory.Cases.assertClose;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mimax.api.CurvePoint;
import org.mimax.api.LearningCurve;
import org.mimax.api.PhaseDiagram;
import org.mimax.api.Transition;

/** Copies. The tables come from a separate implementation. */
class ManyViewsTest {
    private static Setting setting(ArgumentsAccessor row) {
        return Cases.setting(row.getString(0), row.getString(1), row.getString(4), row.getDouble(5))
                .copies(row.getInteger(2), row.getInteger(3))
                .noise(row.getDouble(6))
                .labels(row.getDouble(7));
    }

    private static Setting twins(String name) {
        return Cases.setting(name, name, "per-input", 1.0);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/views-curves.csv", numLinesToSkip = 1)
    void curves(ArgumentsAccessor row) {
        CurvePoint point = setting(row).curve().at(row.getDouble(8));
        assertClose(point.first().error(), row.getDouble(9), 1e-9);
        assertClose(point.second().error(), row.getDouble(10), 1e-9);
        assertClose(point.first().bayesError(), row.getDouble(11), 1e-9);
        assertClose(point.second().bayesError(), row.getDouble(12), 1e-9);
        assertClose(point.potential(), row.getDouble(13), 1e-9);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/views-jumps.csv", numLinesToSkip = 1)
    void jumps(ArgumentsAccessor row) {
        LearningCurve best = setting(row).curve();
        List<Transition> all = (row.getString(8).equals("global") ? best : best.fromUninformedStart()).transitions();
        assertClose(all.get(all.size() - 1).alpha(), row.getDouble(9), 1e-9);
    }

    @Test
    void oneOfEachIsTheCurveOfTwoViewsToTheBit() {
        assertThat(twins("committee:5").copies(3, 2).copies(1, 1).curve().at(77).logZ())
                .isEqualTo(twins("committee:5").curve().at(77).logZ());
    }

    /** Ignorance turns unstable where λ²γᵤγᵥ(4/π²)P/√(NᵤNᵥ), with zeros on its diagonal, has the eigenvalue 1. */
    @ParameterizedTest
    @CsvSource({"2, 1, 1, 0", "1, 4, 10, 0.1", "1000, 1000, 1e-9, 0.499", "1000, 1, 1e9, 0", "3, 7, 0.2, 0.3"})
    void theOnsetIsAnEigenvalue(int first, int second, double ratio, double noise) {
        double gamma = 2 / Math.PI;
        double one = first - 1;
        double two = (second - 1) * ratio * gamma * gamma;
        double largest =
                (one + two + Math.sqrt(Math.pow(one - two, 2) + 4.0 * first * second * ratio * gamma * gamma)) / 2;
        Transition onset = Cases.setting("perceptron", "tree", "per-input", ratio)
                .noise(noise)
                .copies(first, second)
                .curve()
                .transitions()
                .get(0);
        assertThat(onset.isContinuous()).isTrue();
        assertClose(onset.alpha(), Math.pow(Math.PI / 2 / (1 - 2 * noise), 2) / largest, 1e-9);
    }

    /** The kinds are only a way to count, so the solver's two coordinates must not show. */
    @ParameterizedTest
    @ValueSource(strings = {"committee:3", "exact:3", "binary", "four values", "sparse:0.2"})
    void equalViewsMayBeCountedAsEitherKind(String name) {
        LearningCurve one = twins(name).copies(1, 5).curve();
        LearningCurve other = twins(name).copies(3, 3).curve();
        for (boolean best : new boolean[] {true, false}) {
            List<Transition> expected = (best ? one : one.fromUninformedStart()).transitions();
            List<Transition> actual = (best ? other : other.fromUninformedStart()).transitions();
            assertThat(actual).hasSameSizeAs(expected);
            IntStream.range(0, actual.size())
                    .forEach(k ->
                            assertClose(actual.get(k).alpha(), expected.get(k).alpha(), 1e-8));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"perceptron", "exact:3", "binary"})
    void aThousandViewsAreAsGoodAsLabels(String name) {
        LearningCurve many = twins(name).copies(1000, 1000).curve();
        LearningCurve supervised =
                Cases.setting(name, "known", "per-input", 1.0).curve();
        for (double alpha : new double[] {1, 30}) {
            assertClose(
                    many.at(alpha).first().error(),
                    supervised.at(alpha).first().error(),
                    Math.max(1e-9, many.accuracy()));
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 3", "0, 1e4", "1e-6, 1e3", "0.2, 50"})
    void logZIsThePotentialLessItsConstant(double noise, double alpha) {
        CurvePoint point = twins("perceptron").noise(noise).copies(2, 3).curve().at(alpha);
        double root = Math.sqrt(1 - 2 * noise);
        assertClose(
                point.logZ(),
                point.potential() - alpha * Math.log((Math.pow(1 + root, 5) + Math.pow(1 - root, 5)) / 2),
                1e-9);
    }

    @Test
    void aPhaseDiagramRunsOverTheViews() {
        PhaseDiagram diagram = twins("perceptron").copies(2, 1).phaseDiagramOverViews(3, 6);
        assertThat(diagram.boundaries().get(0).points())
                .hasSize(4)
                .allSatisfy(point -> assertClose(point.alpha(), Math.PI * Math.PI / 4 / (point.parameter() - 1), 1e-9));
    }

    @Test
    void whatIsNotCoveredIsRefusedByName() {
        Setting plain = twins("perceptron");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> plain.copies(0, 2))
                .withMessageContaining("copies");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> plain.copies(1, 1001))
                .withMessageContaining("1001");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> plain.copies(2, 1).classes(3))
                .withMessageContaining("3 classes");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> plain.classShare(0.1).copies(2, 1))
                .withMessageContaining("class share 0.1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Cases.setting("perceptron", "perceptron", "geometric-mean", 1.0)
                        .copies(2, 1))
                .withMessageContaining("geometric-mean");
    }
}
