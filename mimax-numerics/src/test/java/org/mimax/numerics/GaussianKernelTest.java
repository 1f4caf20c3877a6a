package org.mimax.numerics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegrator;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegratorFactory;
import org.apache.commons.math3.special.Erf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mimax.numerics.GaussianKernel.Slopes;

class GaussianKernelTest {
    private static final GaussianKernel CLEAN = GaussianKernel.withNoise(0);

    @ParameterizedTest
    @CsvFileSource(resources = "/kernel.csv", numLinesToSkip = 1)
    void holdsTheReferenceValues(double c1, double c2, double noise, double g, double bigG, double dq1, double dq2) {
        GaussianKernel kernel = GaussianKernel.withNoise(noise);
        GaussianKernel.Value value = kernel.value(1 - c1, c1, 1 - c2, c2);
        Slopes slopes = kernel.slopes(1 - c1, c1, 1 - c2, c2);
        assertThat(value.information() / g).isCloseTo(1, within(1e-12));
        assertThat(value.negativeEntropy() / bigG).isCloseTo(1, within(1e-12));
        assertThat(slopes.first().value() / Math.sqrt(c1 * (2 - c1)) / dq1).isCloseTo(1, within(1e-12));
        assertThat(slopes.second().value() / Math.sqrt(c2 * (2 - c2)) / dq2).isCloseTo(1, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource({"0.01, 0.3", "0.2, 0.2", "0.5, 0.8", "0.93, 0.9"})
    void agreesWithEquation9AsThePaperWritesIt(double q1, double q2) {
        assertThat(CLEAN.value(q1, 1 - q1, q2, 1 - q2).negativeEntropy())
                .isCloseTo(equation9(Math.sqrt(q1 / (1 - q1)), Math.sqrt(q2 / (1 - q2))), within(1e-12));
    }

    /** G = 2⟨ℋ ln ℋ⟩ over z₁ and z₂, by composite Gauss–Legendre quadrature, with no production code. */
    private static double equation9(double bigQ1, double bigQ2) {
        GaussIntegrator rule = new GaussIntegratorFactory().legendre(12, 0, 0.25);
        List<double[]> nodes = new ArrayList<>();
        for (int panel = -36; panel < 36; panel++) {
            for (int k = 0; k < rule.getNumberOfPoints(); k++) {
                double z = panel * 0.25 + rule.getPoint(k);
                double weight = rule.getWeight(k) * Math.exp(-z * z / 2) / Math.sqrt(2 * Math.PI);
                nodes.add(new double[] {weight, tail(bigQ1 * z), tail(-bigQ1 * z), tail(bigQ2 * z), tail(-bigQ2 * z)});
            }
        }
        double sum = 0;
        for (double[] one : nodes) {
            for (double[] two : nodes) {
                double h = one[1] * two[3] + one[2] * two[4];
                sum += h == 0 ? 0 : one[0] * two[0] * h * Math.log(h);
            }
        }
        return 2 * sum;
    }

    private static double tail(double z) {
        return Erf.erfc(z / Math.sqrt(2)) / 2;
    }

    @ParameterizedTest
    @CsvSource({"-50, -3", "-9, 2", "0, 0.5", "1, 7", "30, -1", "40, 200"})
    void responsesAreTheDerivativesOfTheSlopes(double y1, double y2) {
        double h = 1e-4;
        Slopes here = atLogits(y1, y2);
        Slopes up1 = atLogits(y1 + h, y2);
        Slopes down1 = atLogits(y1 - h, y2);
        Slopes up2 = atLogits(y1, y2 + h);
        Slopes down2 = atLogits(y1, y2 - h);
        assertResponse(here.first().ownResponse(), up1.first(), down1.first(), h);
        assertResponse(here.first().partnerResponse(), up2.first(), down2.first(), h);
        assertResponse(here.second().ownResponse(), up2.second(), down2.second(), h);
        assertResponse(here.second().partnerResponse(), up1.second(), down1.second(), h);
    }

    private static void assertResponse(double response, GaussianKernel.Slope up, GaussianKernel.Slope down, double h) {
        assertThat(response).isCloseTo(Math.log(up.value() / down.value()) / (2 * h), within(1e-8));
    }

    /** The solver relies on both signs: they confine the maxima to one monotone line in each cell. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 1e-6, 0.1, 0.499})
    void aNetworkMovesItsPartnersSlopeMoreThanItsOwn(double noise) {
        GaussianKernel kernel = GaussianKernel.withNoise(noise);
        for (double y1 = -20; y1 <= 40; y1 += 0.25) {
            for (double y2 = -20; y2 <= 40; y2 += 0.25) {
                Slopes slopes = kernel.slopes(logistic(y1), logistic(-y1), logistic(y2), logistic(-y2));
                assertThat(slopes.first().ownResponse())
                        .isBetween(-1e-14, slopes.second().partnerResponse());
            }
        }
    }

    private static Slopes atLogits(double y1, double y2) {
        return CLEAN.slopes(logistic(y1), logistic(-y1), logistic(y2), logistic(-y2));
    }

    private static double logistic(double y) {
        return 1 / (1 + Math.exp(-y));
    }

    @Test
    void theCornersAreExact() {
        assertThat(CLEAN.value(0, 1, 1, 0).information()).isZero();
        assertThat(CLEAN.value(1, 0, 1, 0).information()).isEqualTo(Math.log(2));
        assertThat(CLEAN.slopes(0, 1, 1, 0).first().value()).isCloseTo(1 / Math.PI, within(1e-15));
        assertThat(CLEAN.slopes(0, 1, 1, 0).second().value()).isZero();
        assertThat(CLEAN.value(1e-100, 1, 1e-100, 1).information() / 1e-200)
                .isCloseTo(2 / (Math.PI * Math.PI), within(1e-15));
    }

    @Test
    void refusesNaN() {
        assertThatIllegalArgumentException().isThrownBy(() -> CLEAN.slopes(Double.NaN, 0.5, 0.5, 0.5));
        assertThatIllegalArgumentException().isThrownBy(() -> GaussianKernel.withNoise(Double.NaN));
    }
}
