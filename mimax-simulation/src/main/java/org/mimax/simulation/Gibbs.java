package org.mimax.simulation;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.mimax.api.Estimator;
import org.mimax.api.View;

/**
 * The Gibbs student of eq. (3). Agreement with the theory does not show that a run has equilibrated, so every fit makes
 * two independent runs and compares their ln Z.
 */
record Gibbs(IntFunction<Effort> effortForInputs) implements Method {
    /** Equilibrated runs differ by less than this in ln Z; runs that are too short differ by several. */
    private static final double AGREEMENT = 1;

    /** How many students an experiment averages over. */
    private static final int SAMPLES = 200;

    record Effort(int population, int sweeps) {
        static Effort forInputs(int inputs) {
            return inputs <= 10 ? new Effort(200, 10) : inputs <= 20 ? new Effort(500, 20) : new Effort(300, 80);
        }
    }

    @Override
    public Outcome run(Views views, double noise, UniformRandomProvider random) {
        double[][][] columns = {Dense.transpose(views.rows(View.FIRST)), Dense.transpose(views.rows(View.SECOND))};
        Effort effort = effortForInputs.apply(Math.max(columns[0].length, columns[1].length));
        Annealing one = new Annealing(columns, effort, random);
        Annealing two = new Annealing(columns, effort, random);
        boolean cooledOne = one.coolTo(noise);
        boolean cooledTwo = two.coolTo(noise);
        double gap = Math.abs(one.logZ() - two.logZ());
        List<Weights> samples = IntStream.range(0, SAMPLES)
                .mapToObj(i -> (i % 2 == 0 ? one : two).sample())
                .toList();
        if (!(cooledOne && cooledTwo)) {
            return new Outcome(samples, Fit.Status.NOT_EQUILIBRATED, OptionalDouble.empty());
        }
        // Each run estimates Z itself without bias, so it is Z that is averaged.
        double logZ = Math.max(one.logZ(), two.logZ()) + StrictMath.log((1 + StrictMath.exp(-gap)) / 2);
        return new Outcome(
                samples, gap < AGREEMENT ? Fit.Status.CONVERGED : Fit.Status.NOT_EQUILIBRATED, OptionalDouble.of(logZ));
    }

    /** The columns, two populations, and a third while one is resampled. */
    @Override
    public double bytes(int pairs, int inputs1, int inputs2) {
        double inputs = (double) inputs1 + inputs2;
        double walkers = 3.0 * effortForInputs.apply(Math.max(inputs1, inputs2)).population();
        return Memory.ofMatrix(inputs, pairs)
                + Memory.ofMatrix(walkers, 2.0 * pairs + inputs + 20)
                + Memory.ofMatrix(2 * SAMPLES, inputs);
    }

    @Override
    public DoubleUnaryOperator theory(Teachers teachers, View view) {
        return Method.curveOf(teachers, view, Estimator.GIBBS);
    }

    @Override
    public String toString() {
        return "gibbs";
    }
}
