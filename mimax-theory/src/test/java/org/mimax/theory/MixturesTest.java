package org.mimax.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mimax.theory.Cases.assertClose;
import static org.mimax.theory.Mimax.correlatedPerceptron;
import static org.mimax.theory.Mimax.perInput;
import static org.mimax.theory.Mimax.perceptron;

import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegrator;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegratorFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mimax.api.Architecture;
import org.mimax.api.LearningCurve;
import org.mimax.api.OrderParameters;
import org.mimax.api.Overlap;
import org.mimax.api.Prior;
import org.mimax.api.View;

/** Priors as users bring them, against a plain quadrature of the textbook formulas. */
class MixturesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "mixture:0/0/0:.01/.04/1:.3333333/.3333333/.3333333",
                "mixture:0/0/0:.01/.0121/1:.3333333/.3333333/.3333333",
                "mixture:-1/0.3/0.3/2:0.2/0.01/1.5/0.7:0.4/0.3/0.2/0.1",
                "mixture:-1/1/1:0.1/0.1/0.1:.3333333/.3333333/.3333333"
            })
    void severalGaussiansHaveTheEntropyOfTheirChannel(String name) {
        Architecture network = Cases.architecture(name);
        LearningCurve curve = Cases.twins(network, perInput(1));
        for (double r : new double[] {0.3, 10, 1e3, 1e5}) {
            assertEntropy(curve, network.prior().orElseThrow(), r);
        }
        assertClose(curve.asymptote(View.FIRST).coefficient(), PriorsTest.DENSE_LAW, 1e-10);
    }

    /** The trapezoid rule in y for the error of the posterior mean and for the information; s = r mmse/2 − I. */
    private static void assertEntropy(LearningCurve curve, Prior prior, double r) {
        double step = 0.05;
        int reach = (int) (25 * Math.sqrt(1 + r) / step);
        double information = -Math.log(2 * Math.PI * Math.E) / 2;
        double mmse = 0;
        for (int i = -reach; i <= reach; i++) {
            double density = 0;
            double first = 0;
            double second = 0;
            for (Prior.Component c : prior.components()) {
                double width = 1 + r * c.variance();
                double surprise = i * step - Math.sqrt(r) * c.mean();
                double weight =
                        c.probability() * Math.exp(-surprise * surprise / width / 2) / Math.sqrt(2 * Math.PI * width);
                double mean = c.mean() + Math.sqrt(r) * c.variance() * surprise / width;
                density += weight;
                first += weight * mean;
                second += weight * (mean * mean + c.variance() / width);
            }
            if (density > 1e-200) {
                mmse += step * (second - first / density * first);
                information -= step * density * Math.log(density);
            }
        }
        Overlap q = Overlap.of(1 - mmse, mmse);
        OrderParameters state = OrderParameters.of(q, q);
        assertClose(curve.potential(0, state, state) / 2, r * mmse / 2 - information, 1e-9);
    }

    @Test
    void aGaussHermiteRuleIsAPrior() {
        GaussIntegrator rule = new GaussIntegratorFactory().hermite(21);
        Prior prior = Prior.of(
                "rule",
                IntStream.range(0, 21).mapToDouble(rule::getPoint).toArray(),
                IntStream.range(0, 21)
                        .mapToDouble(k -> rule.getWeight(k) / Math.sqrt(Math.PI))
                        .toArray());
        assertThat(prior.components()).hasSize(21);
        LearningCurve curve = Cases.twins(perceptron(prior), perInput(1));
        assertEntropy(curve, prior, 1);
        assertEntropy(curve, prior, 30);
        assertClose(curve.transitions().get(0).alpha(), Math.PI * Math.PI / 4, 1e-9);
    }

    @Test
    void aComponentThatNeverComesIsLeftOut() {
        assertThat(Prior.of("binary", new double[] {-1, 1, 1, 7}, new double[] {0.5, 0, 0.5, 1e-50}))
                .isEqualTo(Prior.binary());
        RefusalsTest.assertRefused(() -> Prior.of("x", new double[] {0, 1}, new double[] {1, 0}), "nothing to learn");
    }

    @Test
    void symmetryIsThatOfTheDistribution() {
        double[] thirds = {1.0 / 3, 1.0 / 3, 1.0 / 3};
        assertThat(Prior.of("x", new double[] {-0.3, 1e-17, 0.1 + 0.2}, thirds).isSymmetric())
                .isTrue();
        assertThat(Prior.mixture("x", new double[] {-1, 1, 1}, new double[] {1, 1, 1}, thirds)
                        .isSymmetric())
                .isFalse();
    }

    @Test
    void aNegativeEigenvalueMayBeTheRoundingOfZero() {
        assertThat(correlatedPerceptron(new double[] {4, 1, -1e-13}))
                .isEqualTo(correlatedPerceptron(new double[] {4, 1, 0}));
        RefusalsTest.assertRefused(() -> correlatedPerceptron(new double[] {4, -5e-6}), "-5.0E-6", "number 2");
        RefusalsTest.assertRefused(() -> correlatedPerceptron(new double[] {0, -1e-13}), "negative");
    }
}
