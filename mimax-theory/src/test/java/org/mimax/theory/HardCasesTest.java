package org.mimax.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mimax.theory.Mimax.committee;
import static org.mimax.theory.Mimax.geometricMean;
import static org.mimax.theory.Mimax.known;
import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perWeight;
import static org.mimax.theory.Mimax.perceptron;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mimax.api.CurvePoint;
import org.mimax.api.LearningCurve;

/** The {@link Contract} at inputs that are known to be hard. */
class HardCasesTest {
    @Test
    void anOnsetFromNumericalSlopesIsSharp() {
        new Contract(new Scenario("committee:1000000000", "tree", "per-input", 9.999999585534668e8, 1, 1, 0))
                .checkAround(9.99999815793203e29, 0.007206703094023289);
    }

    @Test
    void theInverseQuestionSurvivesAHugeRescaledOverlap() {
        new Contract(new Scenario("committee:18", "committee", "geometric-mean", 1, 1, 1, 0))
                .checkAround(3.2369697435144638e10, 1.799855456496779e-11);
    }

    @Test
    void anIntegrandFarNarrowerThanAnyGridIsNotMissed() {
        CurvePoint point = Cases.twins(committee(), perWeight(1e9)).at(1e30);
        Cases.assertClose(point.first().error(), 1.24931638427713e-30, 1e-12);
        Cases.assertClose(point.second().error(), 1.24931638427713e-39, 1e-12);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-16, 1e-12, 1e-9, 1e-6})
    void aShortStepBesideAThresholdIsNotTakenForConvergence(double distance) {
        new Contract(new Scenario("committee:3", "perceptron", "per-input", 1e-9, 1, 1, 0.499))
                .checkAround(1, distance);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mixture:0/0.5/1.4:0.86/0/0:1e-14/0.55/0.45",
                "mixture:-1.4/-8e-4/2e-3/1.1:0/0/0/0:0.45/0.45/5e-17/0.1"
            })
    void aSteepFallMayMeetTheFloorOfARareComponent(String mixture) {
        new Contract(new Scenario(mixture, "known", "per-input", 1, 1, 1, 0)).checkAround(3, 1e-6);
    }

    @Test
    void zeroTimesTheLogarithmOfZeroIsZero() {
        LearningCurve supervised =
                networks(committee(), known()).scaling(perWeight(1)).curve();
        assertThat(supervised.at(0).logZ()).isZero();
        assertThat(supervised.at(1e30).mutualInformation()).isEqualTo(Math.log(2));
        assertThat(Cases.twins(perceptron(), geometricMean()).at(0).logZ()).isZero();
    }
}
