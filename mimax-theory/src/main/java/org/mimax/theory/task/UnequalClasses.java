package org.mimax.theory.task;

import org.mimax.api.Estimator;
import org.mimax.api.Overlap;
import org.mimax.api.internal.Range;
import org.mimax.api.internal.Text;
import org.mimax.numerics.classes.ClassCorrelation;
import org.mimax.numerics.classes.ThresholdIntegrals;
import org.mimax.numerics.functions.ChebyshevSurface;

/** Two classes with the shares f and 1 − f: the teacher says yes where its field exceeds a threshold. */
public final class UnequalClasses extends TabulatedTask {
    private final double share;
    private final double rare;
    private final ThresholdIntegrals integrals;

    private UnequalClasses(double share) {
        this.share = share;
        rare = Math.min(share, 1 - share);
        integrals = new ThresholdIntegrals(rare);
    }

    public static Task of(double share) {
        return Range.CLASS_SHARE.check(share) == 0.5 ? new BalancedBit() : new UnequalClasses(share);
    }

    @Override
    public double[] shares() {
        return new double[] {rare, 1 - rare};
    }

    @Override
    public double chance() {
        return 2 * rare * (1 - rare);
    }

    @Override
    ClassCorrelation classCorrelation() {
        return integrals.correlation();
    }

    @Override
    ChebyshevSurface table(double lambda) {
        return integrals.gain(lambda);
    }

    @Override
    public double bayesError(Overlap q) {
        return integrals.bayesError(q.value(), q.complement());
    }

    /** A Gibbs student says yes as often as its teacher, so half of its errors are misses. */
    @Override
    public double missedShare(Overlap q, Estimator estimator) {
        return estimator == Estimator.GIBBS
                ? gibbsError(q) / (2 * rare)
                : integrals.bayesMisses(q.value(), q.complement());
    }

    @Override
    public double accuracy() {
        return 1e-9;
    }

    @Override
    public String toString() {
        return "class share " + Text.brief(share);
    }
}
