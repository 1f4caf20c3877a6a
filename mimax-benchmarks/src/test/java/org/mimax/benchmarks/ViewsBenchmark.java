package org.mimax.benchmarks;

import org.mimax.simulation.Fit;
import org.mimax.simulation.Learners;
import org.mimax.simulation.PairedData;
import org.mimax.simulation.Teachers;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Ten iterations of message passing as the views grow; and one pass, beside the mere drawing of its pairs. */
@State(Scope.Benchmark)
public class ViewsBenchmark {
    private static final int INPUTS = 200;
    private static final int PAIRS = 2000;

    @Param({"2", "4", "16", "64"})
    public int views;

    private Teachers teachers;
    private PairedData data;

    @Setup
    public void draw() {
        teachers = Teachers.perceptrons(INPUTS, INPUTS).copies(1, views - 1);
        data = teachers.draw(PAIRS, 1);
    }

    @Benchmark
    public Fit tenIterations() {
        return Learners.amp().maxIterations(10).fit(data);
    }

    @Benchmark
    public PairedData drawing() {
        return teachers.draw(PAIRS, 1);
    }

    /** On pairs that are drawn already. */
    @Benchmark
    public Fit onePass() {
        return Learners.online().fit(data);
    }
}
