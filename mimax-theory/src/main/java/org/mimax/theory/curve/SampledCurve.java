package org.mimax.theory.curve;

import java.util.Arrays;
import org.mimax.api.LearningCurve;
import org.mimax.api.Sweep;
import org.mimax.api.internal.Range;
import org.mimax.api.internal.Spacing;

/** The ways to ask any curve for many points. */
abstract class SampledCurve implements LearningCurve {
    static final int MOST_POINTS = 1_000_000;

    /** A shorter sweep is over before other threads would be of help. */
    private final int parallelFrom;

    SampledCurve(int parallelFrom) {
        this.parallelFrom = parallelFrom;
    }

    /** Refuses an α that the curve does not take. */
    abstract double check(double alpha);

    @Override
    public Sweep at(double[] given) {
        Range.of("the number of alphas", 0, MOST_POINTS).check(given.length);
        double[] alphas = Arrays.stream(given).map(this::check).toArray();
        return new PointList(
                alphas.length < parallelFrom
                        ? Arrays.stream(alphas).mapToObj(this::at).toList()
                        : Parallel.map(alphas.length, i -> at(alphas[i])),
                scaling());
    }

    @Override
    public Sweep sample(double from, double to, int count) {
        checkSampling(Range.ALPHA, from, to, count);
        return at(Spacing.even(from, to, count));
    }

    @Override
    public Sweep sampleLog(double from, double to, int count) {
        checkSampling(Range.of("alpha on a log scale", Double.MIN_VALUE, 1e30), from, to, count);
        return at(Spacing.logarithmic(from, to, count));
    }

    private static void checkSampling(Range accepted, double from, double to, int count) {
        Spacing.checkEnds(accepted, from, to);
        Range.of("count", from == to ? 1 : 2, MOST_POINTS).check(count);
    }
}
