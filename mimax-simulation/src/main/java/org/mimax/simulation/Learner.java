package org.mimax.simulation;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.mimax.api.Range;
import org.mimax.api.View;

/**
 * A way to find two networks from pairs alone; it never sees a teacher or a label. Get one from {@link Learners}.
 * Immutable: each fluent call returns a copy.
 */
public final class Learner {
    private final Method method;
    private final long seed;
    private final double noise;

    Learner(Method method, long seed, double noise) {
        this.method = method;
        this.seed = seed;
        this.noise = noise;
    }

    /**
     * Chooses the random start; the default is 0. The same seed and data give the same fit.
     *
     * @param seed any number
     * @return a copy with that seed
     */
    public Learner seed(long seed) {
        return new Learner(method, seed, noise);
    }

    /**
     * Tells {@code amp} or {@code gibbs} how often the views disagree. The other learners have no use for it.
     *
     * @param noise η, in {@link Range#NOISE}
     * @return a copy that assumes that noise
     */
    public Learner noise(double noise) {
        return new Learner(method, seed, Range.NOISE.check(noise));
    }

    /**
     * Learns. Your own data is first centred and whitened, with constant and dependent columns dropped, so its units and
     * offsets do not matter. Swapping the views swaps the result.
     *
     * @param data the pairs
     * @return the fit, even if it did not converge: see {@link Fit#status()}
     * @throws IllegalArgumentException if a view is constant, or the work cannot fit in memory
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public Fit fit(PairedData data) {
        int inputs1 = data.inputs(View.FIRST);
        int inputs2 = data.inputs(View.SECOND);
        Memory.require(bytes(data.pairs(), inputs1, inputs2, data.isWhite()), "fitting " + data);
        Views views = Views.of(data, method.needsWhitening());
        Method.Outcome outcome = views.hasTooFewPairs()
                ? views.principalComponents()
                : method.run(views, noise, Randomness.LEARNER.stream(seed));
        // Whitening makes chance correlations look as good as real ones, so a learner's own verdict is not enough.
        boolean chance =
                !data.isWhite() && !views.hasTooFewPairs() && !views.canonical().isSignificant();
        List<Fit.Students> samples =
                outcome.samples().stream().map(views::inOriginalUnits).toList();
        return new Fit(samples, data, chance ? Fit.Status.NO_SIGNAL : outcome.status(), outcome.logZ());
    }

    /** The memory that a fit takes, beside the data. */
    double bytes(int pairs, int inputs1, int inputs2, boolean white) {
        double whitening = white && !method.needsWhitening()
                ? 0
                : Whitening.bytes(pairs, inputs1) + Whitening.bytes(pairs, inputs2);
        return whitening + method.bytes(pairs, inputs1, inputs2);
    }

    /**
     * What this learner is compared with: see {@link Learners}.
     *
     * @param teachers the task
     * @param view which network
     * @return the theory's error as a function of α = P/N₁
     * @throws IllegalArgumentException if the teachers are not the kind of network that this learner fits
     */
    public DoubleUnaryOperator theory(Teachers teachers, View view) {
        if (teachers.hiddenUnits() != method.hiddenUnits()) {
            throw new IllegalArgumentException("the learner " + method + " does not fit " + teachers
                    + "; committees of K units need imax with the same K, and perceptrons a learner of perceptrons");
        }
        return method.theory(teachers, view);
    }

    @Override
    public String toString() {
        return "learner " + method + " (seed " + seed + ", assumed noise " + noise + ")";
    }
}
