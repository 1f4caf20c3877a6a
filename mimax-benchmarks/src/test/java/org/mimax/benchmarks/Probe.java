package org.mimax.benchmarks;

import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perInput;
import static org.mimax.theory.Mimax.perceptron;

import java.lang.management.ManagementFactory;
import java.util.Locale;
import org.mimax.api.LearningCurve;
import org.mimax.api.Sweep;

/** Measurements that need a JVM of their own. {@link PerformanceReport} starts it with the right options. */
public final class Probe {
    private Probe() {}

    public static void main(String[] args) {
        LearningCurve curve =
                networks(perceptron(), perceptron()).scaling(perInput(10)).curve();
        if (args.length == 0) {
            System.out.println(curve.at(2).first().error());
            return;
        }
        int count = Integer.parseInt(args[0]);
        double fastest = Double.POSITIVE_INFINITY;
        for (int run = 0; run < 4; run++) {
            long start = System.nanoTime();
            curve.sample(1, 8, count);
            fastest = Math.min(fastest, (System.nanoTime() - start) / 1e9);
        }
        long before = heapInUse();
        Sweep kept = curve.sample(1, 8, count);
        System.out.printf(
                Locale.ROOT, "%.3f s, %.1f MB for %d points", fastest, (heapInUse() - before) / 1e6, kept.size());
    }

    public static long heapInUse() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
