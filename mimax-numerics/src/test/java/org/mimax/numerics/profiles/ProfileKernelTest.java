package org.mimax.numerics.profiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mimax.api.Overlap;
import org.mimax.numerics.GaussianKernel;

class ProfileKernelTest {
    private static void assertClose(double actual, double expected) {
        assertThat(actual).isCloseTo(expected, within(2e-6 * Math.abs(expected)));
    }

    private static void assertClose(GaussianKernel.Slope actual, GaussianKernel.Slope expected) {
        assertClose(actual.value(), expected.value());
        assertThat(actual.ownResponse()).isCloseTo(expected.ownResponse(), within(1e-5));
        assertThat(actual.partnerResponse()).isCloseTo(expected.partnerResponse(), within(1e-5));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1e-6, 1e-3, 0.05, 0.499})
    void gaussianProfilesGiveEquation9(double noise) {
        ProfileKernel profiled = new ProfileKernel(2 * noise);
        GaussianKernel direct = GaussianKernel.withNoise(noise);
        double[] logits = {-60, -9, -2, 0, 1, 3, 8, 20, 400};
        for (double x : logits) {
            for (double y : logits) {
                Overlap a = Overlap.ofLogit(x);
                Overlap b = Overlap.ofLogit(y);
                NetworkOutput one = new NetworkOutput.Gaussian(a.value(), a.complement());
                NetworkOutput two = new NetworkOutput.Gaussian(b.value(), b.complement());
                GaussianKernel.Value value = direct.value(a.value(), a.complement(), b.value(), b.complement());
                assertClose(profiled.value(one, two).information(), value.information());
                if (noise == 0) {
                    assertClose(profiled.value(one, two).shortfall(), -value.negativeEntropy());
                }
                assertClose(
                        profiled.slopes(one, two).first(),
                        direct.slopes(a.value(), a.complement(), b.value(), b.complement())
                                .first());
            }
        }
    }
}
