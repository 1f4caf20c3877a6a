package org.mimax.benchmarks;

import java.util.SplittableRandom;
import org.mimax.numerics.GaussianKernel;
import org.mimax.numerics.profiles.ManyViewKernel;
import org.mimax.numerics.profiles.NetworkOutput;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** The unit of all costs, and the kernel. */
@State(Scope.Benchmark)
public class KernelBenchmark {
    private static final int CALLS = 1024;

    private final double[] arguments =
            new SplittableRandom(1).doubles(CALLS, -10, 0).toArray();

    /** Overlaps above 0.6 use every node of the grid, so this is the kernel's slowest case. */
    private final double[] complements =
            new SplittableRandom(2).doubles(CALLS + 1, 0, 0.4).toArray();

    private final GaussianKernel kernel = GaussianKernel.withNoise(0);

    private final ManyViewKernel byProfiles = new ManyViewKernel(0, 1, 1);

    /** The calls are independent and can overlap in the processor, which makes this the strictest unit. */
    @Benchmark
    @OperationsPerInvocation(CALLS)
    public double exp() {
        double sum = 0;
        for (double argument : arguments) {
            sum += Math.exp(argument);
        }
        return sum;
    }

    /** Whether the kernel of many views would serve two for less. */
    @Benchmark
    @OperationsPerInvocation(CALLS)
    public void bothSlopesByProfiles(Blackhole sink) {
        for (int i = 0; i < CALLS; i++) {
            sink.consume(byProfiles.slopes(
                    new NetworkOutput.Gaussian(1 - complements[i], complements[i]),
                    new NetworkOutput.Gaussian(1 - complements[i + 1], complements[i + 1])));
        }
    }

    @Benchmark
    @OperationsPerInvocation(CALLS)
    public void bothSlopes(Blackhole sink) {
        for (int i = 0; i < CALLS; i++) {
            sink.consume(kernel.slopes(1 - complements[i], complements[i], 1 - complements[i + 1], complements[i + 1]));
        }
    }
}
