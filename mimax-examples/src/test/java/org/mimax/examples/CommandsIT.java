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
        assertThat(String.join("\n", succeed("unset JAVA_OPTS; ./mimax --help")))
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
    void simulateSkipsWhatHasTooFewPairsAndTakesAnySpellingOfItsSeed() throws Exception {
        Run run = run("./mimax simulate --learner cca --inputs 9,9 --alpha 0:9:4 --seed 1e3");
        assertThat(run.err()).contains("skipped alpha 0.0");
        assertThat(run.out().lines())
                .hasSize(4)
                .isEqualTo(succeed("./mimax simulate --learner cca --inputs 9,9 --alpha 3,6,9 --seed 1000"));
    }

    @Test
    void gibbsWarnsBeforeItStartsOnManyInputs() throws Exception {
        assertThat(run("./mimax simulate --learner gibbs --inputs 200,200 --alpha 0.01 --trials 1 --max-iterations 1")
                        .err())
                .startsWith("mimax: warning: gibbs will not equilibrate");
    }

    @Test
    void withoutJShellOnlyTheShellIsMissing() throws Exception {
        String runtime = "JAVA_OPTS='--limit-modules java.se' ";
        assertThat(succeed(runtime + "./mimax --help")).anyMatch(line -> line.contains("shell"));
        assertThat(run(runtime + "./mimax shell"))
                .extracting(Run::status, Run::err)
                .asString()
                .contains("1, mimax: shell needs a JDK");
    }

    @Test
    void aKilledRunResumesAndShardsMergeToTheSameBytes() throws Exception {
        String simulate =
                "./mimax simulate --learner amp --networks binary,sparse:0.2 --labels 0.1 --inputs 150,150 --alpha 1,3 --trials 15 ";
        List<String> whole = succeed(simulate + "--threads 1");
        Run killed = run(simulate
                + "--trials-file t.csv >/dev/null & until grep -qs converged t.csv; do sleep 0.02; done; kill -STOP $!; "
                + simulate + "--trials-file t.csv; kill -9 $!; wait");
        assertThat(killed.err()).contains("t.csv is in use");
        assertThat(succeed(simulate + "--trials-file t.csv")).isEqualTo(whole);
        succeed(simulate + "--shard 1/2 --trials-file part1.csv");
        assertThat(run("./mimax merge part1.csv"))
                .extracting(Run::status, Run::err)
                .asString()
                .contains("1, mimax: 16 of 30 trials are missing");
        assertThat(succeed(simulate
                        + "--shard 2/2 --trials-file part2.csv && ./mimax merge part*.csv --plot m.svg --size 86,60"))
                .isEqualTo(whole);
    }

    @Test
    void aSpectrumFileMayHaveTheRoundingOfZero() throws Exception {
        Files.writeString(directory.resolve("s.txt"), "4\n1\n1\n-3e-16\n");
        Run run = run("./mimax pairs --networks spectrum:s.txt,spectrum:s.txt --inputs 20,20 --error 0.1");
        assertThat(run.out()).startsWith("Learning starts at 24.674 pairs.");
        assertThat(run.err()).contains("an effective size of only 10.0 inputs");
        Files.writeString(directory.resolve("s.txt"), "4\n-1\n");
        assertThat(run("./mimax transitions --networks spectrum:s.txt,known --scaling per-input")
                        .err())
                .contains("s.txt, line 2: the eigenvalue -1.0 is negative");
    }

    @Test
    void phasesTakesARangeOfSparsitiesLabelsSharesOrClasses() throws Exception {
        String phases = "./mimax phases --scaling per-input --networks ";
        assertThat(succeed(phases + "sparse,sparse --sparsity 0.1:0.5:3"))
                .anyMatch(row -> row.startsWith("uninformed-discontinuous,0.1,2.47246986101"));
        assertThat(succeed(phases + "sparse:0.05,sparse:0.05 --labels 0.01:0.06:2"))
                .anyMatch(row -> row.startsWith("discontinuous,0.01,0.71387744589"));
        assertThat(succeed(phases + "perceptron,perceptron --class-share 0.1:0.3:2"))
                .anyMatch(row -> row.startsWith("continuous,0.3,3.0175656547"));
        Run classes = run(phases + "perceptron,perceptron --classes 4:5");
        assertThat(classes.out()).contains("\ncontinuous,4.0,4.50889", "\ndiscontinuous,5.0,5.560");
        assertThat(classes.err()).contains("accuracy of 1e-3");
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
            curve --networks tree,known --scaling in-pairs:100,50 --alpha 10,000 | --alpha: commas separate values
            curve --networks tree,known --scaling per-input --alpha 5:1:3 | --alpha: expected FROM:TO:COUNT
            pairs --networks tree,known --inputs 1.000,2.000 --error 0.1 | --inputs: expected a whole number without
            pairs --networks tree,tree --inputs 9,9 --error 0.1 --labels 1.000 | --labels: expected a whole number without
            simulate --learner amp --inputs 9,9 --alpha 1 --seed x | --seed: expected a whole number
            transitions --networks binary,binary --scaling per-input --classes 3 | --classes: the theory of 3 classes
            transitions --networks spectrum:old.png,known --scaling per-input | --networks: old.png has no numbers
            fit old.png in.txt --model old.png | would overwrite
            predict --model old.png in.txt | not a whole mimax model
            simulate --learner amp --inputs 1e6,1e6 --alpha 1 | GB of memory
            simulate --learner amp --inputs 9,9 --alpha 1 --plot no/where.png | directory that exists
            """)
    void aMistakeIsNamedAndHarmsNothing(String arguments, String cause) throws Exception {
        Path old = Files.writeString(directory.resolve("old.png"), "old");
        Run run = run("./mimax " + arguments);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(cause).doesNotContain("java.", "Exception");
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
        assertThat(run.status()).isEqualTo(1);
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
