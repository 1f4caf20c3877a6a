package org.mimax.simulation.learners.amp;

import java.util.Locale;
import org.mimax.api.View;
import org.mimax.benchmarks.Probe;
import org.mimax.data.Dense;
import org.mimax.simulation.PairedData;
import org.mimax.simulation.Teachers;
import org.mimax.simulation.teachers.Randomness;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** One iteration of message passing against its four matrix–vector products. It is in this package to reach the step. */
@State(Scope.Benchmark)
public class AmpBenchmark {
    private static final int INPUTS = 500;

    @Param({"3000", "30000"})
    public int pairs;

    private PairedData data;
    private double[] start;
    private Beliefs first;
    private Beliefs second;

    @Setup
    public void draw() {
        data = Teachers.perceptrons(INPUTS, INPUTS).draw(pairs, 1);
        start = Dense.scaled(Randomness.gaussians(Randomness.LEARNER.stream(1), INPUTS), 0.1);
        first = new Beliefs(data.rows(View.FIRST), start, 0);
        second = new Beliefs(data.rows(View.SECOND), start, 0);
    }

    /** Prints the memory that the data and the iteration's state take. */
    public static void main(String[] args) {
        AmpBenchmark benchmark = new AmpBenchmark();
        benchmark.pairs = Integer.parseInt(args[0]);
        long before = Probe.heapInUse();
        benchmark.draw();
        System.out.printf(Locale.ROOT, "%.0f MB for %s", (Probe.heapInUse() - before) / 1e6, benchmark.data);
    }

    @Benchmark
    public double ampIteration() {
        return first.update(second) + second.update(first);
    }

    @Benchmark
    public void fourPlainProducts(Blackhole sink) {
        for (View view : View.values()) {
            double[][] rows = data.rows(view);
            double[] fields = new double[pairs];
            for (int i = 0; i < pairs; i++) {
                fields[i] = Dense.dot(rows[i], start);
            }
            double[] back = new double[INPUTS];
            for (int i = 0; i < pairs; i++) {
                Dense.add(back, fields[i], rows[i]);
            }
            sink.consume(back);
        }
    }
}
