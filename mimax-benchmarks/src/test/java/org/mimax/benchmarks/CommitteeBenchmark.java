package org.mimax.benchmarks;

import static org.mimax.theory.Mimax.exactCommittee;
import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perInput;

import org.mimax.api.LearningCurve;
import org.mimax.numerics.committee.CommitteeTables;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The first curve of two exact committees has both of these costs, and every later one the second alone. */
@State(Scope.Benchmark)
public class CommitteeBenchmark {
    @Param({"3", "15"})
    public int units;

    @Benchmark
    public CommitteeTables committeeTables() {
        return new CommitteeTables(units, 1, 0);
    }

    @Benchmark
    public LearningCurve committeeCurve() {
        return networks(exactCommittee(units), exactCommittee(units))
                .scaling(perInput(1))
                .curve();
    }
}
