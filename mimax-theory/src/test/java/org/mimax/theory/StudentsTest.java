package org.mimax.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.mimax.theory.Cases.assertClose;
import static org.mimax.theory.Mimax.perInput;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.mimax.api.BestStudent;
import org.mimax.api.CurvePoint;
import org.mimax.api.LearningCurve;
import org.mimax.api.Loss;
import org.mimax.api.Phase;
import org.mimax.api.Student;
import org.mimax.api.Transition;
import org.mimax.api.View;

/** Students that are not matched, against tables that a separate implementation computed, and against known limits. */
class StudentsTest {
    private static Setting perceptrons(double ratio, double noise) {
        return Cases.setting("perceptron", "perceptron", "per-input", ratio).noise(noise);
    }

    /** From a name, and the columns gain, ridge, b and beta. */
    private static Student student(ArgumentsAccessor row, int gain) {
        Loss loss = switch (row.getString(0)) {
            case "quadratic" -> Loss.quadratic(row.getDouble(gain + 2));
            case "tanh" -> Loss.tanh();
            default -> Loss.agreement();
        };
        if (row.getString(0).equals("gibbs")) {
            return Student.gibbs(row.getDouble(gain + 3));
        }
        return row.get(gain) == null
                ? Student.withRidge(loss, row.getDouble(gain + 1))
                : Student.atGain(loss, row.getDouble(gain));
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/student-curves.csv", numLinesToSkip = 1)
    void curves(ArgumentsAccessor row) {
        LearningCurve curve = Cases.setting("perceptron", row.getString(1), "per-input", row.getDouble(3))
                .noise(row.getDouble(2))
                .student(student(row, 4))
                .curve()
                .replicaSymmetric();
        CurvePoint point = curve.at(row.getDouble(8));
        double replicon = row.getDouble(22);
        double tolerance = replicon > 0 ? Math.max(1e-7, row.getDouble(24)) : Math.max(1e-5, row.getDouble(24));
        assertClose(point.first().error(), row.getDouble(9), tolerance);
        assertClose(point.second().error(), row.get(10) == null ? 0 : row.getDouble(10), tolerance);
        assertThat(point.trainingLoss()).isCloseTo(row.getDouble(19), within(tolerance));
        assertThat(point.replicon()).isCloseTo(replicon, within(tolerance));
        if (row.get(20) == null) {
            assertClose(point.first().gain(), Math.sqrt(row.getDouble(13)), tolerance);
        } else {
            assertClose(point.logZ(), row.getDouble(20), tolerance);
            assertClose(point.first().q(), row.getDouble(13), tolerance);
        }
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/student-transitions.csv", numLinesToSkip = 1)
    void transitions(ArgumentsAccessor row) {
        LearningCurve curve = perceptrons(row.getDouble(2), row.getDouble(1))
                .student(student(row, 3))
                .curve();
        assertClose(curve.stableFrom(), row.getString(12).equals("always stable") ? 0 : row.getDouble(10), 1e-7);
        Transition onset = curve.replicaSymmetric().transitions().stream()
                .filter(own -> own.after().first().phase().equals(Phase.INFORMED))
                .findFirst()
                .orElseThrow();
        double tolerance = row.getDouble(8) < 0 ? Math.max(1e-5, row.getDouble(13)) : 1e-7;
        assertClose(onset.alpha(), row.getDouble(7), tolerance);
        assertClose(onset.spinodalAlpha().orElse(0), row.get(9) == null ? 0 : row.getDouble(9), tolerance);
    }

    @ParameterizedTest
    @CsvSource({
        "perceptron, 1, 0",
        "perceptron, 1, 0.1",
        "perceptron, 4, 0.3",
        "perceptron, 0.01, 0.05",
        "known, 1, 0.1"
    })
    void theMatchedTemperatureGivesTheMatchedCurve(String second, double ratio, double noise) {
        Setting setting =
                Cases.setting("perceptron", second, "per-input", ratio).noise(noise);
        LearningCurve general =
                setting.student(Student.gibbs(Math.log((1 - noise) / noise))).curve();
        for (CurvePoint expected : setting.curve().atEach(0, 1, 2.6, 4, 10, 40, 1000)) {
            CurvePoint point = general.at(expected.alpha());
            for (View view : View.values()) {
                assertClose(point.network(view).error(), expected.network(view).error(), 1e-9);
            }
            assertThat(point.potential()).isCloseTo(expected.potential(), within(1e-9 * (1 + expected.alpha())));
            assertThat(point.mutualInformation()).isCloseTo(expected.mutualInformation(), within(1e-9));
            assertThat(point.trainingLoss()).isCloseTo(noise, within(1e-9));
        }
    }

    @Test
    void theQuadraticLossHasItsClosedFormUpToItsOnset() {
        double c = 2 * 0.8 / Math.PI;
        LearningCurve curve = perceptrons(1, 0.1)
                .student(Student.atGain(Loss.quadratic(c), 3))
                .curve();
        for (double alpha : new double[] {1.0001 / (c * c), 4, 30, 1e5}) {
            double h = 1 / (alpha * c);
            double k = (Math.sqrt(1 + 4 * h * (h - c)) - 1) / 2;
            double replicon = 1 - alpha * (h * h + k * k);
            assertThat(curve.at(alpha).replicon()).isCloseTo(replicon, within(1e-8));
            assertClose(curve.at(alpha).first().error(), Math.acos(Math.sqrt(replicon / (1 + 2 * k))) / Math.PI, 1e-7);
        }
        assertThat(curve.at(0.999 / (c * c)).first().error()).isEqualTo(0.5);
    }

    @Test
    void unequalGainsReachTheMatchedOnset() {
        Setting setting = perceptrons(16, 0);
        assertClose(
                setting.student(Student.atGains(Loss.quadratic(2 / Math.PI), 1, 2))
                        .curve()
                        .transitions()
                        .get(0)
                        .alpha(),
                setting.curve().transitions().get(0).alpha(),
                1e-8);
    }

    @Tag("slow")
    @Test
    void aLossOfOnesOwnNeedsOnlyItsValue() {
        Loss own = (u1, u2) -> -Math.tanh(u1) * Math.tanh(u2);
        LearningCurve curve = perceptrons(1, 0).student(Student.atGain(own, 1)).curve();
        assertClose(curve.at(6).first().error(), 0.15393626677, 1e-7);
        assertClose(curve.stableFrom(), 4.6454941651, 1e-7);
    }

    @Test
    void noErrorIsStatedWhereReplicaSymmetryFails() {
        LearningCurve curve =
                perceptrons(1, 0).student(Student.atGain(Loss.tanh(), 1)).curve();
        assertThat(curve.at(4.4).first().error()).isNaN();
        assertThat(curve.at(4.4).first().phase()).isEqualTo(Phase.BROKEN_SYMMETRY);
        assertThat(curve.at(4.4).replicon()).isCloseTo(-0.4784997882, within(1e-6));
        assertThat(curve.caveats()).singleElement().asString().contains("4.64549");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> curve.alphaFor(View.FIRST, 0.22844039318))
                .withMessageContaining("replica symmetry");
        assertClose(curve.replicaSymmetric().alphaFor(View.FIRST, 0.22844039318).orElseThrow(), 4.4, 1e-6);
    }

    /** The replicon is positive there, but the loss falls as one gain grows and the other shrinks. */
    @Test
    void equalGainsThatAreASaddleAreNotStated() {
        LearningCurve curve = perceptrons(1, 0.1)
                .student(Student.withRidge(Loss.agreement(), 0.04))
                .curve();
        assertThat(curve.at(40).isStable()).isTrue();
        assertThat(curve.at(400).replicon()).isPositive();
        assertThat(curve.at(400).first().error()).isNaN();
        assertThat(curve.caveats()).singleElement().asString().contains("one network's gain grows");
    }

    /** The correlation loss has the multiplier 5.6365 at this α. */
    @Test
    void aLargeRidgeLeavesNoWeights() {
        LearningCurve curve = perceptrons(1, 0)
                .student(Student.withRidge(Loss.tanh(), 5.6364762791))
                .curve();
        Transition start = curve.transitions().get(0);
        assertClose(start.alpha(), 6, 1e-7);
        assertClose(start.after().first().error(), 0.25014224337, 1e-6);
        assertThat(List.of(curve.at(5).first().gain(), curve.at(5).first().error()))
                .containsExactly(0.0, 0.5);
    }

    /** The replicon of these stays close to 0 at large α. */
    @ParameterizedTest
    @CsvSource({"4.2, 0.1", "4.35, 0.1", "Infinity, 0.001", "Infinity, 0.1"})
    void transitionsLieWhereTheStabilityChanges(double beta, double noise) {
        assertThat(perceptrons(1, noise).student(Student.gibbs(beta)).curve().transitions())
                .isNotEmpty()
                .allMatch(change -> change.before().isStable() != change.after().isStable());
    }

    @Tag("slow")
    @Test
    void theBestSettingsAreFound() {
        BestStudent gain = perceptrons(1, 0.1).bestGain(Loss.tanh(), 10);
        assertThat(gain.value()).isCloseTo(1.82, within(0.006));
        assertThat(gain.limit()).isEqualTo(BestStudent.Limit.NONE);
        assertThat(gain.excess(View.FIRST)).isCloseTo(0.1332 - 0.1235, within(1e-4));
        assertThat(perceptrons(1, 0.1).bestRidge(Loss.agreement(), 20).value()).isCloseTo(0.0425, within(1e-4));
        assertThat(perceptrons(1, 0.1).bestBeta(10).value()).isCloseTo(3.21, within(0.006));
        BestStudent atEdge = perceptrons(1, 0).bestGain(Loss.agreement(), 6.2209933048);
        assertThat(atEdge.limit()).isEqualTo(BestStudent.Limit.STABILITY);
        assertThat(atEdge.value()).isBetween(1.998, 2.0);
    }

    /** The best gain of the grid, 6.2996, is stable only under the coarse rule. */
    @Tag("slow")
    @Test
    void theBestGainStopsAtAnEdgeThatTheGridMisses() {
        BestStudent best = perceptrons(3, 0.05).bestGain(Loss.tanh(), 15);
        assertThat(best.limit()).isEqualTo(BestStudent.Limit.STABILITY);
        assertThat(best.value()).isBetween(6.24, 6.251);
    }

    @Test
    void whatIsNotDerivedIsRefusedByName() {
        Student student = Student.atGain(Loss.tanh(), 1);
        for (String other : List.of("committee", "binary", "known")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() ->
                            Cases.setting("perceptron", other, "per-input", 1.0).student(student))
                    .withMessageContainingAll("tanh", other);
        }
        Setting setting = perceptrons(1, 0).student(student);
        assertThatIllegalArgumentException().isThrownBy(() -> setting.labels(1)).withMessageContaining("labels");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> setting.classes(3))
                .withMessageContaining("3");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> setting.correlation(0.5))
                .withMessageContaining("correlation");
        assertThatIllegalArgumentException().isThrownBy(setting::regions).withMessageContaining("regions");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> setting.onePass(0.1))
                .withMessageContaining("one pass");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Student.atGain((u1, u2) -> u1 * u1 - u1 * u2, 1))
                .withMessageContaining("swapped");
    }

    @ParameterizedTest
    @CsvSource({"0.002, 1e6", "0.6, 5", "0.9, 1.6", "0.999999, 1.5", "0.95, 1000"})
    void aCorrelationHasItsClosedForm(double rho, double alpha) {
        LearningCurve curve = perceptrons(1, 0).correlation(rho).curve();
        double q = 2 * (alpha - 1 / (rho * rho)) / (alpha + Math.sqrt(alpha * alpha - 4 * alpha + 4 / (rho * rho)));
        assertClose(curve.at(alpha).first().q(), q, 1e-11);
        assertClose(curve.transitions().get(0).alpha(), 1 / (rho * rho), 1e-11);
        assertClose(curve.asymptote(View.FIRST).exponent(), 0.5, 1e-11);
    }

    @Test
    void aCorrelationTakesPriorsButNoDiscreteOne() {
        Setting sparse = Mimax.networks(Mimax.sparsePerceptron(0.1), Mimax.perceptron())
                .scaling(perInput(4))
                .correlation(0.8);
        assertThat(sparse.curve().at(2).first().error())
                .isLessThan(
                        perceptrons(4, 0).correlation(0.8).curve().at(2).first().error());
        assertThatIllegalArgumentException().isThrownBy(() -> sparse.noise(0.1)).withMessageContaining("noise");
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        Cases.setting("binary", "perceptron", "per-input", 1.0).correlation(0.8))
                .withMessageContaining("discrete");
    }
}
