package org.mimax.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands of the theory: their numbers, their figures, and their remarks on where the theory is off. */
class TheoryCommandsTest extends InTempDirectory {

    @Test
    void reproduceAgreesAndDraws() {
        assertThat(succeed("reproduce --out './a b'").lines())
                .contains("14 of 14 agree at the paper's precision.")
                .filteredOn(line -> line.contains("DIFFERS"))
                .singleElement()
                .asString()
                .contains("Schwarze", "7.65", "7.6802");
        assertThat(directory.resolve("a b").toFile().list())
                .containsExactlyInAnyOrder("figure1a.png", "figure1a.csv", "figure1b.png", "figure1b.csv");
    }

    @Test
    void curveKeepsEveryDigitInAGermanLocale() {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            Run run = succeed(
                    "curve --networks perceptron,perceptron --scaling per-input:10 --alpha 0:5:501 --plot ./f.pdf");
            assertThat(run.lines()).hasSize(502);
            assertThat(run.number("error1", 200)).isCloseTo(0.27081074839507, within(1e-14));
            assertThat(run.number("log_z", 200)).isCloseTo(-1.25959588657045, within(1e-13));
            assertThat(directory.resolve("f.pdf")).isNotEmptyFile();
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void curveTakesTheOptionsOfAFigure() {
        succeed(
                "curve --networks binary,sparse:0.1 --scaling per-input:2 --alpha 0.5,2 --noise 5% --branches --plot ./c.svg"
                        + " --size 86,65 --font-size 8 --x-range 0:2 --y-range 0:0.5 --x-label x --y-label y --legend none");
        assertThat(directory.resolve("c.svg")).content().contains("width=\"86mm\"", "height=\"65mm\"");
    }

    @Test
    void anUninformedStartStaysOnThePlateauBeyondTheJump() {
        String curve = "curve --networks committee,committee --scaling per-weight --alpha 25";
        assertThat(succeed(curve).column("phase1")).containsExactly("specialised");
        assertThat(succeed(curve + " --uninformed-start").column("phase1")).containsExactly("plateau");
    }

    @Test
    void aStudentHasItsRepliconAndNoErrorWhereThatIsNegative() {
        String curve = "curve --networks perceptron,perceptron --scaling per-input --student tanh:1 --alpha 4.4,6";
        Run run = succeed(curve + " --plot ./s.svg");
        assertThat(run.column("error1").get(0)).isEmpty();
        assertThat(run.number("replicon", 1)).isCloseTo(0.57267119218, within(1e-7));
        assertThat(directory.resolve("s.svg")).isNotEmptyFile();
        assertThat(succeed(curve + " --replica-symmetric").number("error1", 0)).isCloseTo(0.22844039318, within(1e-6));
    }

    @Test
    void pairsAnswersForAStudentOnlyWhereItIsStable() {
        String pairs = "pairs --networks perceptron,perceptron --inputs 100,100 --student ";
        assertThat(succeed(pairs + "agreement --ridge 0.5 --error 0.16807013724")
                        .out())
                .contains("  600.00 pairs for the student agreement with the ridge 0.5");
        assertThat(succeed(pairs + "tanh:1 --error 0.3").out())
                .contains("  at most 465 pairs for the student tanh at the gain 1.0");
    }

    @Test
    void bestFindsTheTemperature() {
        Run run = succeed(
                "best --networks perceptron,perceptron --scaling per-input --noise 0.1 --student gibbs --alpha 10");
        assertThat(run.number("beta", 0)).isCloseTo(3.21, within(0.006));
    }

    @Test
    void aStudentIsTrainedBesideItsCurve() {
        Run run = succeed("simulate --student agreement --ridge 0.5 --inputs 100,100 --alpha 6 --trials 4");
        assertThat(run.number("theory1", 0)).isCloseTo(0.16807013724, within(1e-7));
        assertThat(run.number("error1", 0)).isCloseTo(0.168, within(0.04));
    }

    @Test
    void phasesFindsTheTriplePoint() {
        Run run = succeed("phases --networks committee,committee --scaling per-weight --ratio 1:3:5 --plot ./p.png");
        assertThat(run.number("ratio", run.lines().size() - 2)).isCloseTo(1.73979471367, within(1e-10));
    }

    @Tag("slow")
    @Test
    void phasesTakesARangeOfSparsitiesLabelsSharesOrClasses() {
        String phases = "phases --scaling per-input --networks ";
        assertThat(succeed(phases + "sparse,sparse --sparsity 0.1:0.5:3").lines())
                .anyMatch(row -> row.startsWith("uninformed-discontinuous,0.1,2.47246986101"));
        assertThat(succeed(phases + "sparse:0.05,sparse:0.05 --labels 0.01:0.06:2")
                        .lines())
                .anyMatch(row -> row.startsWith("discontinuous,0.01,0.71387744589"));
        assertThat(succeed(phases + "perceptron,perceptron --class-share 0.1:0.3:2")
                        .lines())
                .anyMatch(row -> row.startsWith("continuous,0.3,3.0175656547"));
        Run classes = run(phases + "perceptron,perceptron --classes 4:5");
        assertThat(classes.out()).contains("\ncontinuous,4.0,4.50889", "\ndiscontinuous,5.0,5.560");
        assertThat(classes.err()).contains("accuracy of 1e-3");
    }

    @Test
    void aSpectrumFileMayHaveTheRoundingOfZero() throws Exception {
        Files.writeString(directory.resolve("s.txt"), "4\n1\n1\n-3e-16\n");
        Run run = run("pairs --networks spectrum:./s.txt,spectrum:./s.txt --inputs 20,20 --error 0.1");
        assertThat(run.out()).startsWith("Learning starts at 24.674 pairs.");
        assertThat(run.err()).contains("an effective size of only 10.0 inputs");
        Files.writeString(directory.resolve("s.txt"), "4\n-1\n");
        assertThat(run("transitions --networks spectrum:./s.txt,known --scaling per-input")
                        .err())
                .contains("s.txt, line 2: the eigenvalue -1.0 is negative");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "transitions --networks perceptron,approximate-committee:3 --scaling per-input",
                "phases --networks approximate-committee:3,approximate-committee:3 --scaling per-input --noise 0:0.1:2",
                "simulate --learner imax --networks approximate-committee:3,known --inputs 10,10 --alpha 2 --trials 1 --max-iterations 2"
            })
    void aFiniteCommitteeIsCalledAnApproximation(String command) {
        assertThat(succeed(command).err()).containsOnlyOnce("approximate-committee(3) is an approximation");
    }

    @Test
    void anExactCommitteeStatesItsAccuracyAndItsHardPhase() {
        Run run = succeed("pairs --networks exact-committee:3,exact-committee:3 --inputs 100,100 --error 0.05");
        assertThat(run.out()).contains("possible from 2272.5 pairs, and reached by message passing from 5340.3 pairs");
        assertThat(run.err()).contains("accuracy of 1e-4").doesNotContain("approximation");
        assertThat(succeed("phases --networks exact-committee,known --scaling per-input --hidden-units 3:5")
                        .out())
                .contains("kind,hidden_units,alpha", "uninformed-discontinuous,3.0,19.23", "discontinuous,5.0,");
    }

    @Test
    void theCommandsTakeCopies() {
        String networks = " --networks perceptron,perceptron ";
        assertThat(succeed("transitions" + networks + "--scaling per-input --copies 2,1")
                        .out())
                .contains("continuous,1.233700550");
        assertThat(succeed("phases" + networks + "--scaling per-input --copies 2,1 --views 3:4")
                        .out())
                .contains("kind,views,", "continuous,4.0,0.822467033");
        assertThat(run("curve" + networks + "--scaling per-input --alpha 1 --copies 3")
                        .err())
                .contains("--copies", "such as 1,4");
    }

    @Test
    void pairsSaysSoInItsAnswerToo() {
        Run run = succeed(
                "pairs --networks approximate-committee:3,approximate-committee:3 --inputs 100,100 --error 0.05");
        assertThat(run.out()).startsWith("All of this is an approximation").contains("plateau does end");
        assertThat(run.err()).contains("1.67 times too high");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pairs --inputs 100,100 --error 0.2", "curve --scaling in-pairs:100,100 --alpha 5"})
    void aTeacherWithATenthOfAWeightIsWarnedOf(String command) {
        assertThat(succeed(command + " --networks sparse:0.001,sparse:0.001").err())
                .contains("warning: the prior leaves the first view an effective size of only 0.100 weights");
    }

    @Test
    void aMixtureCanSayWhatANamedPriorDoes() {
        String curve = "curve --scaling per-input --alpha 1,2.5 --networks ";
        assertThat(succeed(curve + "mixture:-1/1:0/0:0.5/0.5,mixture:0/0:0/1:0.75/0.25")
                        .out())
                .isEqualTo(succeed(curve + "binary,sparse:0.25").out());
        Run mistake = run(curve + "mixture:-1/1:0.5/0.5,known");
        assertThat(mistake.status()).isEqualTo(2);
        assertThat(mistake.err()).contains("MEANS:VARIANCES:PROBABILITIES");
    }

    @ParameterizedTest
    @ValueSource(strings = {"curve", "simulate"})
    void theHelpNamesAMixture(String command) {
        assertThat(succeed(command + " --help").out()).contains("mixture:MEANS:VARIANCES:PROBABILITIES");
    }
}
