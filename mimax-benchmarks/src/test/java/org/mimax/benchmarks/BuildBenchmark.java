package org.mimax.benchmarks;

import static org.mimax.theory.Mimax.committee;
import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perInput;
import static org.mimax.theory.Mimax.perWeight;
import static org.mimax.theory.Mimax.perceptron;

import java.util.List;
import org.mimax.api.LearningCurve;
import org.mimax.api.Transition;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Work that starts from nothing: a curve with two jumps, and a sweep by the library and by the baseline. */
@State(Scope.Benchmark)
public class BuildBenchmark {
    static final double FROM = 2.6;
    static final double TO = 4.4;
    static final int POINTS = 181;

    private final Baseline baseline = new Baseline();

    @Benchmark
    public List<Transition> curveWithTwoJumps() {
        return networks(committee(), committee()).scaling(perWeight(3)).curve().transitions();
    }

    @Benchmark
    public double sweepByMimax() {
        LearningCurve curve =
                networks(perceptron(), perceptron()).scaling(perInput(1)).curve();
        return CurveBenchmark.sumOfErrors(curve.sample(FROM, TO, POINTS));
    }

    @Benchmark
    public double[] sweepByBaseline() {
        return baseline.sweep(FROM, TO, POINTS);
    }
}
