package org.mimax.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands end to end, through the launcher. */
class CommandsIT {
    private static final String CURVE = "./mimax curve --networks perceptron,perceptron --scaling per-input:10 ";

    @TempDir
    Path directory;

    private Run run(String commandLine) throws Exception {
        return Run.of(directory, commandLine, "");
    }

    private List<String> succeed(String commandLine) throws Exception {
        Run run = run(commandLine);
        assertThat(run.status()).as(run.err()).isZero();
        return run.out().lines().toList();
    }

    private static double cell(List<String> csv, int row, String column) {
        return Double.parseDouble(
                csv.get(row).split(",", -1)[List.of(csv.get(0).split(",", -1)).indexOf(column)]);
    }

    @Test
    void helpListsTheCommands() throws Exception {
        assertThat(String.join("\n", succeed("./mimax --help")))
                .contains("reproduce", "curve", "transitions", "pairs", "phases", "simulate", "shell", "Examples:");
    }

    @Test
    void reproduceAgreesAndDraws() throws Exception {
        assertThat(succeed("./mimax reproduce --out 'a b'"))
                .last()
                .isEqualTo("14 of 14 agree at the paper's precision.");
        assertThat(directory.resolve("a b").toFile().list())
                .containsExactlyInAnyOrder("figure1a.png", "figure1a.csv", "figure1b.png", "figure1b.csv");
    }

    @Test
    void curveKeepsEveryDigitInAGermanLocale() throws Exception {
        List<String> csv =
                succeed("JAVA_OPTS='-Duser.language=de -Duser.country=DE' " + CURVE + "--alpha 0:5:501 --plot f.pdf");
        assertThat(csv).hasSize(502);
        assertThat(cell(csv, 201, "error1")).isCloseTo(0.27081074839507, within(1e-14));
        assertThat(cell(csv, 201, "log_z")).isCloseTo(-1.25959588657045, within(1e-13));
        assertThat(directory.resolve("f.pdf")).isNotEmptyFile();
    }

    @Test
    void inputAsPeopleTypeItGivesTheSameResult() throws Exception {
        assertThat(
                        succeed(
                                "./mimax Curve --networks Perceptron , PERCEPTRON --scaling ' Per-Input: 1e1' --alpha 1, 10 ,100"))
                .isEqualTo(succeed(CURVE + "--alpha log:1:100:3"));
    }

    @Test
    void phasesFindsTheTriplePoint() throws Exception {
        List<String> csv = succeed(
                "./mimax phases --networks committee,committee --scaling per-weight --ratio 1:3:5 --plot p.png");
        assertThat(cell(csv, csv.size() - 1, "ratio")).isCloseTo(1.73979471367, within(1e-10));
    }

    @Test
    void simulatePrintsARowForEachAlpha() throws Exception {
        List<String> csv = succeed(
                "./mimax simulate --learner amp --inputs 100,100 --alpha 6,10 --noise 0.1 --seed 1 --plot s.png");
        assertThat(csv)
                .hasSize(3)
                .first()
                .isEqualTo("alpha,error1,error1_se,error2,error2_se,theory1,theory2,unconverged");
        assertThat(cell(csv, 2, "theory1")).isCloseTo(0.1235, within(5e-5));
        assertThat(cell(csv, 2, "error1")).isCloseTo(0.1235, within(4 * cell(csv, 2, "error1_se")));
        assertThat(directory.resolve("s.png")).isNotEmptyFile();
    }

    @Test
    void aClosedPipeEndsItQuietly() throws Exception {
        Run run = run(CURVE + "--alpha 0:5:20000 | head -1");
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            crve | did you mean 'curve'
            curve --netwroks perceptron,known --scaling per-input --alpha 1 | did you mean '--networks'
            transitions --networks percepton,known --scaling per-input | did you mean 'perceptron'
            transitions --networks committee,known --scaling per_weight | did you mean 'per-weight'
            transitions --networks perceptron,committee --scaling per-weight-of-second | meant geometric-mean
            curve --networks tree,known --scaling per-input --alpha 1 --noise 0,1 --plot old.png | decimal point
            curve --networks tree,known --scaling per-input --alpha -1:5:3 --plot old.png | alpha must be in
            curve --networks tree,known --scaling per-input --alpha 1 --plot old.png | a range of alpha
            pairs --networks committee,perceptron --inputs 5,5 --error 0.1 | committee:5
            simulate --learner amp --inputs 1e6,1e6 --alpha 1 | GB of memory
            simulate --learner amp --inputs 9,9 --alpha 1 --plot no/where.png | directory that exists
            """)
    void aMistakeIsNamedAndHarmsNothing(String arguments, String cause) throws Exception {
        Path old = Files.writeString(directory.resolve("old.png"), "old");
        Run run = run("./mimax " + arguments);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(cause);
        assertThat(run.err().lines()).hasSizeLessThanOrEqualTo(2);
        assertThat(old).hasContent("old");
    }

    @Test
    void theShellShowsValuesWholeAndErrorsToo() throws Exception {
        String script = """
                var curve = networks(perceptron(), perceptron()).scaling(perInput(10)).curve()
                var sweep = curve.sample(0, 5, 11)
                Plots.curve(curve, 0, 5).save("curve.png")
                curve.at(-1)
                curve.misspelt()
                """;
        Run run = Run.of(directory, "./mimax shell", script);
        assertThat(run.out())
                .containsSubsequence("Try:", "0.270811", "0.122748", "alpha must be in", "cannot find symbol");
        assertThat(directory.resolve("curve.png")).isNotEmptyFile();
    }

    @ParameterizedTest
    @CsvSource({
        "HowManyPairs, starts at 782 pairs",
        "TreeCommittee, onset at alpha = P/N1 = 6.08807",
        "CommitteePhases, 1.7397947137"
    })
    void theJarAloneRunsTheExamples(String example, String expected) throws Exception {
        Path jar = Run.ROOT.resolve("mimax-examples/target/mimax.jar");
        assertThat(succeed("java -cp '" + jar + "' org.mimax.examples." + example))
                .anyMatch(line -> line.contains(expected));
    }
}
