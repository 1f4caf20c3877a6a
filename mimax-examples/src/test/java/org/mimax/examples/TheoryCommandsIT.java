package org.mimax.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands say where the theory is off, and take a user's prior. */
class TheoryCommandsIT {
    @TempDir
    Path directory;

    private Run succeed(String arguments) throws Exception {
        Run run = Run.of(directory, "./mimax " + arguments, "");
        assertThat(run.status()).as(run.err()).isZero();
        return run;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "transitions --networks perceptron,committee:3 --scaling per-input",
                "phases --networks committee:3,committee:3 --scaling per-input --noise 0:0.1:2",
                "simulate --learner imax --hidden-units 3 --inputs 10,10 --alpha 2 --trials 1 --max-iterations 2"
            })
    void aFiniteCommitteeIsCalledAnApproximation(String command) throws Exception {
        assertThat(succeed(command).err()).containsOnlyOnce("committee(3) is an approximation");
    }

    @Test
    void anExactCommitteeStatesItsAccuracyAndItsHardPhase() throws Exception {
        Run run = succeed("pairs --networks exact-committee:3,exact-committee:3 --inputs 100,100 --error 0.05");
        assertThat(run.out()).contains("possible from 2272.5 pairs, and reached by message passing from 5340.3 pairs");
        assertThat(run.err()).contains("accuracy of 1e-4").doesNotContain("approximation");
        assertThat(succeed("phases --networks exact-committee,known --scaling per-input --hidden-units 3:5")
                        .out())
                .contains("kind,hidden_units,alpha", "uninformed-discontinuous,3.0,19.23", "discontinuous,5.0,");
    }

    @Test
    void theCommandsTakeCopies() throws Exception {
        String networks = " --networks perceptron,perceptron ";
        assertThat(succeed("transitions" + networks + "--scaling per-input --copies 2,1")
                        .out())
                .contains("continuous,1.233700550");
        assertThat(succeed("phases" + networks + "--scaling per-input --copies 2,1 --views 3:4")
                        .out())
                .contains("kind,views,", "continuous,4.0,0.822467033");
        assertThat(Run.of(directory, "./mimax curve" + networks + "--scaling per-input --alpha 1 --copies 3", "")
                        .err())
                .contains("--copies", "such as 1,4");
    }

    @Test
    void pairsSaysSoInItsAnswerToo() throws Exception {
        Run run = succeed("pairs --networks committee:3,committee:3 --inputs 100,100 --error 0.05");
        assertThat(run.out()).startsWith("All of this is an approximation").contains("plateau does end");
        assertThat(run.err()).contains("1.67 times too high");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pairs --inputs 100,100 --error 0.2", "curve --scaling in-pairs:100,100 --alpha 5"})
    void aTeacherWithATenthOfAWeightIsWarnedOf(String command) throws Exception {
        assertThat(succeed(command + " --networks sparse:0.001,sparse:0.001").err())
                .contains("warning: the prior leaves the first view an effective size of only 0.100 weights");
    }

    @Test
    void aMixtureCanSayWhatANamedPriorDoes() throws Exception {
        String curve = "curve --scaling per-input --alpha 1,2.5 --networks ";
        assertThat(succeed(curve + "mixture:-1/1:0/0:0.5/0.5,mixture:0/0:0/1:0.75/0.25")
                        .out())
                .isEqualTo(succeed(curve + "binary,sparse:0.25").out());
        Run mistake = Run.of(directory, "./mimax " + curve + "mixture:-1/1:0.5/0.5,known", "");
        assertThat(mistake.status()).isEqualTo(2);
        assertThat(mistake.err()).contains("MEANS:VARIANCES:PROBABILITIES");
    }

    @ParameterizedTest
    @ValueSource(strings = {"curve", "simulate"})
    void theHelpNamesAMixture(String command) throws Exception {
        assertThat(succeed(command + " --help").out()).contains("mixture:MEANS:VARIANCES:PROBABILITIES");
    }

    @Test
    void aTrialsFileRecordsAMixture() throws Exception {
        String table = succeed("simulate --learner amp --networks mixture:-1/0/1/5:0/0/0/0:0.25/0.5/0.25/0,perceptron"
                        + " --inputs 40,40 --alpha 8 --trials 2 --trials-file t.csv")
                .out();
        assertThat(succeed("merge t.csv").out()).isEqualTo(table);
    }
}
