package org.mimax.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mimax.theory.Cases.assertClose;
import static org.mimax.theory.Mimax.binaryPerceptron;
import static org.mimax.theory.Mimax.correlatedPerceptron;
import static org.mimax.theory.Mimax.geometricMean;
import static org.mimax.theory.Mimax.known;
import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perInput;
import static org.mimax.theory.Mimax.perceptron;
import static org.mimax.theory.Mimax.sparsePerceptron;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mimax.api.Architecture;
import org.mimax.api.CurvePoint;
import org.mimax.api.Estimator;
import org.mimax.api.LearningCurve;
import org.mimax.api.OrderParameters;
import org.mimax.api.Overlap;
import org.mimax.api.Phase;
import org.mimax.api.PhaseDiagram;
import org.mimax.api.Prior;
import org.mimax.api.Region;
import org.mimax.api.SolutionBranch;
import org.mimax.api.Stretch;
import org.mimax.api.Sweep;
import org.mimax.api.View;

/** Priors, spectra and labels against closed forms, at the ends of their ranges. */
class PriorsTest {
    /** α ε at large α for two Gaussian perceptrons. */
    static final double DENSE_LAW = 0.624658192138564;

    private static final double ONSET = Math.PI * Math.PI / 4;
    private static final Setting GAUSSIAN = Cases.setting("perceptron", "perceptron", "per-input", 1.0);

    private static Setting twins(Architecture network) {
        return networks(network, network).scaling(perInput(1));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-6, 1e-5, 3e-4, 0.01, 0.4, 0.999999, 1})
    void sparseWeightsKeepTheOnsetAndScaleTheTail(double share) {
        LearningCurve curve = twins(sparsePerceptron(share)).curve();
        assertClose(curve.asymptote(View.FIRST).coefficient(), share * DENSE_LAW, 1e-10);
        assertClose(curve.fromUninformedStart().transitions().get(0).alpha(), ONSET, 1e-10);
    }

    /** To third order in r, ln α rises along the uninformed line by a constant times ρ² before it turns back. */
    @Test
    void theSliverAboveTheOnsetOfVerySparseWeightsIsResolved() {
        DoubleUnaryOperator width = share -> (twins(sparsePerceptron(share))
                                        .curve()
                                        .fromUninformedStart()
                                        .transitions()
                                        .get(1)
                                        .alpha()
                                / ONSET
                        - 1)
                / (share * share);
        assertClose(width.applyAsDouble(1e-4), width.applyAsDouble(1e-3), 0.01);
    }

    @Test
    void aMixtureOfEqualGaussiansAndAFlatSpectrumAreThePerceptron() {
        Architecture mixture =
                perceptron(Prior.mixture("mine", new double[2], new double[] {3, 3}, new double[] {0.3, 0.7}));
        LearningCurve own = networks(mixture, correlatedPerceptron(new double[] {7, 7}))
                .scaling(perInput(1))
                .curve();
        for (CurvePoint point : GAUSSIAN.curve().sampleLog(2.5, 1e30, 200)) {
            assertClose(own.at(point.alpha()).first().error(), point.first().error(), 1e-11);
            assertClose(own.at(point.alpha()).second().error(), point.second().error(), 1e-11);
            assertClose(own.at(point.alpha()).logZ(), point.logZ(), 1e-11);
        }
    }

    @Test
    void aMillionEigenvaluesMatchTheirDirectSums() {
        double[] spectrum = Cases.powerLaw(1.2, 1_000_000);
        Arrays.fill(spectrum, 750_000, 1_000_000, 0);
        Architecture network = correlatedPerceptron(spectrum);
        double[] scaled = network.prior().orElseThrow().eigenvalues();
        LearningCurve curve = twins(network).curve();
        assertClose(
                curve.transitions().get(0).alpha(),
                ONSET * network.prior().orElseThrow().effectiveShare(),
                1e-11);
        assertClose(curve.asymptote(View.FIRST).coefficient(), 0.75 * DENSE_LAW, 1e-10);
        for (double r : new double[] {1e-5, 1, 1e5}) {
            double mmse =
                    Arrays.stream(scaled).map(l -> l / (1 + r * l)).average().orElseThrow();
            double information = Arrays.stream(scaled)
                    .map(l -> Math.log1p(r * l) / 2)
                    .average()
                    .orElseThrow();
            Overlap q = Overlap.of(1 - mmse, mmse);
            assertClose(
                    curve.potential(0, OrderParameters.of(q, q), OrderParameters.of(0)),
                    r * mmse / 2 - information,
                    1e-10);
        }
    }

    @Test
    void discreteWeightsBecomePerfectOnceThePairsHoldTheirEntropy() {
        Architecture ternary = perceptron(Prior.of("ternary", new double[] {-2, 0, 2}, new double[] {0.25, 0.5, 0.25}));
        LearningCurve curve = twins(ternary).curve();
        CurvePoint point = curve.at(10);
        assertThat(point.first().phase()).isEqualTo(Phase.PERFECT);
        assertClose(point.logZ(), -3 * Math.log(2), 1e-12);
        assertThat(curve.asymptote(View.FIRST).limit()
                        + curve.asymptote(View.FIRST).coefficient())
                .isZero();
        assertThat(curve.alphaFor(View.FIRST, 1e-60))
                .hasValue(
                        curve.transitions().get(curve.transitions().size() - 1).alpha());
    }

    @Test
    void aPriorWithAMeanStartsInformed() {
        LearningCurve curve = twins(perceptron(Prior.of("0 or 1", new double[] {0, 1}, new double[] {0.7, 0.3})))
                .curve();
        assertClose(curve.at(0).first().q(), 0.3, 1e-12);
        assertClose(curve.at(100).logZ(), 2 * (0.7 * Math.log(0.7) + 0.3 * Math.log(0.3)), 1e-12);
    }

    @ParameterizedTest
    @ValueSource(strings = {"perceptron", "sparse:0.1", "binary", "committee:3", "tree"})
    void labelsAloneAreAKnownPartner(String name) {
        LearningCurve supervised = Cases.curve(name, "known", "per-input", 1.0, (1 - Math.sqrt(0.8)) / 2);
        Setting setting = Cases.setting(name, name, "per-input", 1.0).noise(0.1);
        for (double labels : new double[] {1e-12, 0.3, 1.7, 25, 45, 1e12}) {
            CurvePoint point = setting.labels(labels).curve().at(0);
            assertClose(point.second().error(), supervised.at(labels).first().error(), 1e-10);
            assertClose(point.logZ(), 2 * supervised.at(labels).logZ(), 1e-10);
        }
        assertClose(
                setting.labelsFor(View.SECOND, 0.05, Estimator.GIBBS).orElseThrow(),
                supervised.alphaFor(View.FIRST, 0.05).orElseThrow(),
                1e-12);
    }

    @Test
    void theRegionsNameTheHardPhaseAndLabelsCloseIt() {
        Setting sparse = twins(sparsePerceptron(0.05));
        assertThat(sparse.labels(0.01).regions())
                .hasToString("[weak from 0 to 0.713877, hard from 0.713877 to 1.4198, easy from 1.4198 on]");
        assertThat(sparse.labels(0.05).regions()).extracting(Stretch::region).containsExactly(Region.EASY);
        assertThat(twins(sparsePerceptron(0.3)).regions())
                .extracting(Stretch::region)
                .containsExactly(Region.IMPOSSIBLE, Region.EASY, Region.HARD, Region.EASY);
        PhaseDiagram diagram = Mimax.phaseDiagram("labels", 0, 0.06, 7, sparse::labels);
        assertThat(diagram.parameterName()).isEqualTo("labels");
        assertThat(diagram.uninformedBoundaries())
                .anySatisfy(line -> assertThat(line.points())
                        .anySatisfy(point -> assertClose(point.alpha(), 1.4197995812791, 1e-9)));
        assertThat(diagram.regions().lastEntry().getValue()).hasSize(1);
    }

    @Test
    void theUnstableBranchOfBinaryWeightsRunsFromTheSpinodalToPerfection() {
        List<SolutionBranch> branches = networks(binaryPerceptron(), known())
                .scaling(perInput(1))
                .curve()
                .branches(0.5, 2);
        Sweep unstable = branches.get(branches.size() - 1).points();
        assertClose(unstable.get(0).alpha(), 1.4926318182304, 1e-9);
        assertClose(unstable.get(unstable.size() - 1).alpha(), 0.5, 1e-7);
    }

    @Test
    void whatMakesNoSenseIsNamed() {
        RefusalsTest.assertRefused(() -> sparsePerceptron(0), "share", "[1.0E-6, 1]");
        RefusalsTest.assertRefused(() -> correlatedPerceptron(new double[] {1, -1}), "eigenvalue", "-1");
        RefusalsTest.assertRefused(() -> correlatedPerceptron(new double[2]), "all 2 were 0");
        RefusalsTest.assertRefused(
                () -> Prior.of("x", new double[] {1, 2}, new double[] {0.5, 0.6}), "sum of the probabilities");
        RefusalsTest.assertRefused(
                () -> Prior.of("x", new double[] {1, 1}, new double[] {0.5, 0.5}), "gap between two values");
        RefusalsTest.assertRefused(() -> GAUSSIAN.labels(-1), "labels", "-1");
        RefusalsTest.assertRefused(
                () -> networks(perceptron(), known()).scaling(perInput(1)).labels(1), "beside known");
        RefusalsTest.assertRefused(
                () -> networks(perceptron(), perceptron())
                        .scaling(geometricMean())
                        .labels(1),
                "geometric-mean",
                "labels");
    }
}
