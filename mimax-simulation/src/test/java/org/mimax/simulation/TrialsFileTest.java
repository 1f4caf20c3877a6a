package org.mimax.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;
import static org.mimax.theory.Mimax.perceptron;
import static org.mimax.theory.Mimax.sparsePerceptron;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mimax.api.View;

class TrialsFileTest {
    private static final Teachers TEACHERS =
            Teachers.of(sparsePerceptron(0.3), perceptron(), 20, 10).labels(0.1);
    private static final Experiment RUN =
            Experiment.of(Learners.amp().maxIterations(50), TEACHERS).trials(3).seed(7);
    private static final Experiment.Listener SILENT = new Experiment.Listener() {};

    @TempDir
    Path directory;

    /** Everything but the seconds. */
    private static List<String> results(List<Measurement> rows) {
        return rows.stream()
                .flatMap(row -> row.trials().stream())
                .map(trial -> List.of(
                                trial.row.key(),
                                trial.row.first(),
                                trial.row.second(),
                                trial.status(),
                                trial.iterations(),
                                trial.effectiveClasses())
                        .toString())
                .toList();
    }

    @Test
    void aFileCutAnywhereResumesToTheSameResult() throws IOException {
        Path file = directory.resolve("t.csv");
        List<String> unbroken = results(RUN.run(6, 3));
        assertThat(results(RUN.trialsFile(file).run(6, 3))).isEqualTo(unbroken);
        byte[] whole = Files.readAllBytes(file);
        for (int length = 0; length <= whole.length; length += 23) {
            Files.write(file, Arrays.copyOf(whole, length));
            assertThat(results(RUN.trialsFile(file).run(6, 3))).isEqualTo(unbroken);
            assertThat(Files.readAllLines(file)).hasSize(14 + 6);
        }
    }

    @Test
    void moreTrialsAndAlphasExtendAFile() throws IOException {
        Path file = directory.resolve("t.csv");
        RUN.trialsFile(file).run(6);
        List<String> old = Files.readAllLines(file).subList(14, 17);
        List<String> extended = results(RUN.trials(4).trialsFile(file).run(3, 6));
        assertThat(extended)
                .isEqualTo(results(RUN.trials(4).run(3, 6)))
                .isEqualTo(results(MergedRun.of(List.of(file)).measurements()));
        assertThat(Files.readAllLines(file)).hasSize(14 + 8).containsAll(old);
    }

    @Test
    void aFileOfAnotherRunOrInUseIsLeftAsItIs() throws IOException {
        Path file = directory.resolve("t.csv");
        RUN.trialsFile(file)
                .run(
                        new Experiment.Listener() {
                            @Override
                            public void measured(Measurement measurement) {
                                assertThatIllegalStateException()
                                        .isThrownBy(() -> RUN.trialsFile(file).run(6))
                                        .withMessageContaining("in use");
                            }
                        },
                        6);
        String kept = Files.readString(file);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RUN.seed(8).trialsFile(file).run(6))
                .withMessageContaining("seed '7', and not '8'");
        assertThat(file).hasContent(kept);
        for (String other :
                List.of("my notes", kept.replace("format 1", "format 2"), kept.replace(",120,1,", ",120,x,"))) {
            Files.writeString(file, other);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> RUN.trialsFile(file).run(6))
                    .withMessageContaining("t.csv");
            assertThat(file).hasContent(other);
        }
    }

    @Test
    void shardsAreBalancedAndMergeToTheWholeRun() {
        List<Path> files = IntStream.rangeClosed(1, 4)
                .mapToObj(i -> directory.resolve(i + ".csv"))
                .toList();
        int[] loads = IntStream.range(0, 4)
                .map(i -> RUN.trialsFile(files.get(i)).runShard(i + 1, 4, SILENT, 2, 9, 4, 1).stream()
                        .mapToInt(Trial::pairs)
                        .sum())
                .sorted()
                .toArray();
        assertThat(loads[3] - loads[0]).isLessThanOrEqualTo(40);
        MergedRun merged = MergedRun.of(List.of(files.get(3), files.get(1), files.get(0), files.get(2), files.get(1)));
        assertThat(results(merged.measurements())).isEqualTo(results(RUN.run(2, 9, 4, 1)));
        assertThat(merged.learner().theory(merged.teachers(), View.FIRST).applyAsDouble(4))
                .isCloseTo(merged.measurements().get(2).theory(View.FIRST), within(1e-12));
        assertThatIllegalStateException()
                .isThrownBy(() -> MergedRun.of(files.subList(1, 4)))
                .withMessageContainingAll("of 12 trials are missing", "alpha 9.0: trials 0");
        RUN.seed(8).trialsFile(directory.resolve("other.csv")).run(2);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MergedRun.of(List.of(files.get(0), directory.resolve("other.csv"))))
                .withMessageContaining("of another run");
    }

    @Test
    void aFileOfFormat1OpensWhole() throws Exception {
        Path file = Files.copy(
                Path.of(getClass().getResource("/trials-format-1.csv").toURI()), directory.resolve("t.csv"));
        String stored = Files.readString(file);
        List<Measurement> rows = MergedRun.of(List.of(file)).measurements();
        assertThat(rows.stream().flatMap(row -> row.trials().stream()))
                .allSatisfy(trial -> assertThat(stored)
                        .contains(trial.pairs() + "," + trial.index() + "," + trial.error(View.FIRST) + ","
                                + trial.error(View.SECOND)))
                .hasSize(6);
        assertThat(results(RUN.trialsFile(file).run(6, 3))).isEqualTo(results(rows));
        assertThat(file).hasContent(stored);
    }
}
