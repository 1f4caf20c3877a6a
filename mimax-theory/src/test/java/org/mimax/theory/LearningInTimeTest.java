package org.mimax.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.mimax.theory.Cases.assertClose;

import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mimax.api.CurvePoint;
import org.mimax.api.Estimator;
import org.mimax.api.OnePassCurve;
import org.mimax.api.Overlap;
import org.mimax.api.Sweep;
import org.mimax.api.View;
import org.mimax.api.internal.Dense;
import org.mimax.numerics.GaussianKernel;
import org.mimax.numerics.profiles.ManyViewKernel;
import org.mimax.numerics.profiles.NetworkOutput;

/** One pass, and the course of message passing. */
class LearningInTimeTest {
    private static final Setting PLAIN = Cases.setting("perceptron", "perceptron", "per-input", 1.0);

    /** From a separate implementation, to eight places. */
    @ParameterizedTest
    @CsvSource({"5, 0.33536177", "10, 0.22176462", "20, 0.09333697", "30, 0.05155542"})
    void onePassFromAGivenOverlap(double alpha, double error) {
        assertThat(PLAIN.onePass(0.05).at(alpha).first().bayesError()).isCloseTo(error, within(1e-8));
    }

    /** Against the classical Runge–Kutta rule, in r itself and on the slopes of the batch potential. */
    @Test
    void unequalViewsWithNoiseAndCopies() {
        ManyViewKernel kernel = new ManyViewKernel(0.2, 2, 3);
        UnaryOperator<double[]> rate = r -> {
            Overlap one = Overlap.ofLogit(Math.log(r[0]));
            Overlap two = Overlap.ofLogit(Math.log(r[1]));
            GaussianKernel.Slopes slopes = kernel.slopes(
                    new NetworkOutput.Gaussian(one.value(), one.complement()),
                    new NetworkOutput.Gaussian(two.value(), two.complement()));
            return new double[] {
                2 * slopes.first().value() / 2 / one.cosine(),
                4 * 2 * slopes.second().value() / 3 / two.cosine()
            };
        };
        double[] r = {0.01 / 0.99, 0.02 / 0.98};
        double step = 1e-3;
        for (int k = 0; k < 4000; k++) {
            double[] start = r.clone();
            double[] slope = new double[2];
            for (double share : new double[] {0, 0.5, 0.5, 1}) {
                double[] trial = start.clone();
                Dense.add(trial, share * step, slope);
                slope = rate.apply(trial);
                Dense.add(r, step / (share == 0.5 ? 3 : 6), slope);
            }
        }
        CurvePoint point = Cases.setting("perceptron", "perceptron", "per-input", 4.0)
                .noise(0.1)
                .copies(2, 3)
                .onePass(0.01, 0.02)
                .at(4);
        assertClose(point.first().effectiveOverlapComplement(), 1 / (1 + r[0]), 1e-9);
        assertClose(point.second().effectiveOverlapComplement(), 1 / (1 + r[1]), 1e-9);
    }

    @ParameterizedTest
    @CsvSource({
        "perceptron, 1, 0, 1, 1e-3",
        "perceptron, 1e9, 0.499, 1000, 1e-30",
        "perceptron, 1e-9, 0, 1, 1e-30",
        "known, 1, 0.1, 2, 1e-30",
        "perceptron, 1e9, 0, 1, 0.999999"
    })
    void inTheEndOnePassHasTwiceTheErrorOfABatch(
            String second, double ratio, double noise, int copies, double overlap) {
        Setting setting = Cases.setting("perceptron", second, "per-input", ratio)
                .noise(noise)
                .copies(1, copies);
        OnePassCurve curve = setting.onePass(overlap);
        assertClose(curve.at(0).first().effectiveOverlap(), overlap, 1e-12);
        assertClose(
                curve.at(1e30).first().error(),
                2 * setting.curve().at(1e30).first().error(),
                1e-8);
        assertClose(
                curve.alphaFor(View.FIRST, 1e-50, Estimator.GIBBS),
                2 * setting.curve().alphaFor(View.FIRST, 1e-50).orElseThrow(),
                1e-8);
        assertClose(
                curve.at(curve.alphaFor(View.FIRST, 1e-4, Estimator.BAYES))
                        .first()
                        .bayesError(),
                1e-4,
                1e-10);
    }

    @Test
    void aStartTenTimesWorseCostsTheSamePairsAgain() {
        DoubleUnaryOperator needed =
                overlap -> PLAIN.noise(0.1).onePass(overlap).alphaFor(View.FIRST, 0.25, Estimator.BAYES);
        assertClose(
                needed.applyAsDouble(1e-13) - needed.applyAsDouble(1e-12),
                Math.pow(Math.PI / 2 / 0.8, 2) * Math.log(10),
                1e-8);
    }

    /** The iteration knows nothing of the solver's lines, so each checks the other. */
    @ParameterizedTest
    @CsvSource({
        "perceptron, perceptron, 1, 0, 4",
        "binary, binary, 2, 0, 1.8",
        "binary, binary, 2, 0, 1.9",
        "binary, four values, 5, 0, 1.4",
        "sparse:0.1, perceptron, 3, 0.02, 0.9",
        "power-law:1:100, known, 1, 0, 2",
        "sparse:0.05, sparse:0.05, 1, 0.01, 1.3"
    })
    void theCourseEndsOnTheCurveOfTheUninformedStart(
            String first, String second, int copies, double labels, double alpha) {
        Setting setting =
                Cases.setting(first, second, "per-input", 1.0).copies(copies, 1).labels(labels);
        Sweep course = setting.course(alpha, 1e-6, 2000);
        CurvePoint expected = setting.curve().fromUninformedStart().at(alpha);
        assertThat(course).hasSize(2001);
        for (View view : View.values()) {
            assertThat(course.get(2000).network(view).error())
                    .isCloseTo(expected.network(view).error(), within(1e-9));
            assertThat(course.get(2000).network(view).phase())
                    .isEqualTo(expected.network(view).phase());
        }
    }

    @Test
    void aSmallOverlapGrowsByAlphaOverTheOnsetInAStep() {
        assertClose(
                PLAIN.course(3, 1e-14, 5).get(5).first().effectiveOverlap(),
                1e-14 * Math.pow(12 / Math.PI / Math.PI, 5),
                1e-10);
    }

    @Test
    void whatIsNotCoveredIsRefusedByName() {
        assertThatIllegalArgumentException().isThrownBy(() -> PLAIN.onePass(0)).withMessageContaining("overlap");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PLAIN.labels(1).onePass(0.1))
                .withMessageContaining("labels");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PLAIN.classes(3).course(5, 0.1, 3))
                .withMessageContaining("3 classes");
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        Cases.setting("perceptron", "binary", "per-input", 1.0).onePass(0.1))
                .withMessageContaining("binary");
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        Cases.setting("committee", "binary", "per-input", 1.0).course(5, 0.1, 3))
                .withMessageContaining("committee");
    }
}
