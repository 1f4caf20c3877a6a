package org.mimax.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a long simulation meets: its memory, its files, and a cluster. */
class LongRunsIT {
    private static final String SMALL = " --learner cca --inputs 10,10 --alpha 8 --trials 6 ";

    /** Notes how it was called, and runs an array's tasks at once. */
    private static final String SBATCH = """
            #!/usr/bin/env bash
            echo "$*" >>calls
            last=1
            while [[ $1 == --* ]]; do
                if [[ $1 == --array=* ]]; then last=${1##*-}; fi
                shift
            done
            for task in $(seq "$last"); do SLURM_JOB_ID=1 SLURM_ARRAY_TASK_ID=$task bash "$@" >&2; done
            wc -l <calls
            """;

    @TempDir
    Path directory;

    private Run run(String commandLine) throws Exception {
        return Run.of(directory, commandLine, "");
    }

    private Run submit(String environment, String arguments) throws Exception {
        Files.writeString(directory.resolve("sbatch"), SBATCH);
        Files.writeString(directory.resolve("scontrol"), "#!/bin/sh\necho 'MaxArraySize = 3'\n");
        return run("chmod +x sbatch scontrol; PATH=$PWD:$PATH " + environment
                + " \"${MIMAX%/*}/scripts/slurm/submit\" out " + arguments);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"G1", "Serial"})
    void theHeapThatARunIsRefusedWithIsEnough(String collector) throws Exception {
        String options = "JAVA_OPTS='-XX:+Use" + collector + "GC ";
        String simulate = "' ./mimax simulate --learner cca --inputs 40,40 --alpha 8,1500 --trials 2 --threads 4";
        Run refused = run(options + "-Xmx32m" + simulate);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.out()).isEmpty();
        Run again = run(
                options + refused.err().substring(refused.err().indexOf("-Xmx")).strip() + simulate);
        assertThat(again.status()).as(again.err()).isZero();
        assertThat(again.out()).hasLineCount(3);
    }

    @Tag("slow")
    @Test
    void aKilledRunResumesToTheSameBytes() throws Exception {
        String simulate =
                "./mimax simulate --learner amp --networks binary,sparse:0.2 --labels 0.1 --inputs 150,150 --alpha 1,3 --trials 15 ";
        Run whole = run(simulate + "--threads 1");
        assertThat(whole.out()).as(whole.err()).hasLineCount(3);
        Run killed = run(simulate
                + "--trials-file t.csv >/dev/null & until grep -qs converged t.csv; do sleep 0.02; done; kill -STOP $!; "
                + simulate + "--trials-file t.csv; kill -9 $!; wait");
        assertThat(killed.err()).contains("t.csv is in use");
        Run resumed = run(simulate + "--trials-file t.csv");
        assertThat(resumed.status()).as(resumed.err()).isZero();
        assertThat(resumed.out()).isEqualTo(whole.out());
    }

    @Test
    void aTrialsFileThatCannotBeKeptIsNamed() throws Exception {
        // The first run unpacks OpenBLAS, which the limit would forbid too.
        String simulate = "./mimax simulate" + SMALL;
        Run run = run(simulate + "; ulimit -f 1; " + simulate + "--trials-file full.csv");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("cannot keep the trials in full.csv");
    }

    @Tag("slow")
    @Test
    void submitSplitsALongArrayAndAsksForCoresAndMemory() throws Exception {
        Run run = submit("JAVA_OPTS=-Xmx200m", "3" + SMALL + "--threads 2");
        assertThat(run.out()).as(run.err()).isEqualTo("array 1:2, merge 3\n");
        List<String> calls = Files.readAllLines(directory.resolve("calls"));
        assertThat(calls.get(0)).contains("--array=1-2 --mem=620M --cpus-per-task=2");
        assertThat(calls.get(1)).contains("--array=1-1 ");
        assertThat(calls.get(2)).contains("--dependency=afterany:1:2 --mem=620M");
        assertThat(directory.resolve("out/result.csv"))
                .hasContent(run("./mimax simulate" + SMALL).out());
        assertThat(submit("", "3" + SMALL + "--seed 5").err())
                .contains("part1.csv is of another run", "nothing was queued");
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"--sede 1, --sede", "--plot a.png, leave out --plot", "--threads, number of cores", "--labels 1e7, -Xmx"
    })
    void submitQueuesNothingThatWouldFail(String options, String cause) throws Exception {
        Run run = submit("", "3" + SMALL + options);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
        assertThat(directory.resolve("calls")).doesNotExist();
    }
}
