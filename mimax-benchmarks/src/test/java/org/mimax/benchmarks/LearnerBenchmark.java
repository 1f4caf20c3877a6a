package org.mimax.benchmarks;

import static org.mimax.theory.Mimax.exactCommittee;

import java.util.List;
import org.mimax.api.View;
import org.mimax.simulation.Experiment;
import org.mimax.simulation.Fit;
import org.mimax.simulation.Learners;
import org.mimax.simulation.Measurement;
import org.mimax.simulation.PairedData;
import org.mimax.simulation.Teachers;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Whole fits, one at a time. In a heap that keeps growing, the first touch of each page would be timed too. */
@Fork(jvmArgsAppend = {"-Xms1g", "-Xmx1g"})
@State(Scope.Benchmark)
public class LearnerBenchmark {
    private final PairedData drawn = Teachers.perceptrons(500, 500).draw(8000, 1);
    private final PairedData own = PairedData.of(drawn.toArray(View.FIRST), drawn.toArray(View.SECOND));
    private final Experiment tenClasses = Experiment.of(
                    Learners.amp(), Teachers.perceptrons(200, 200).classes(10))
            .trials(1);
    private final Experiment committees = Experiment.of(
                    Learners.amp(3), Teachers.of(exactCommittee(3), exactCommittee(3), 200, 200))
            .trials(1);
    private int seed;

    @Benchmark
    public Fit ccaOnOwnData() {
        return Learners.cca().fit(own);
    }

    @Benchmark
    public List<Measurement> ampTrialOf10Classes() {
        return tenClasses.seed(seed++).run(15);
    }

    @Benchmark
    public List<Measurement> ampTrialOfCommittees() {
        return committees.seed(seed++).run(70);
    }
}
