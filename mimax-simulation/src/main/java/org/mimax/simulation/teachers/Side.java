package org.mimax.simulation.teachers;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.mimax.api.Prior;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;

/**
 * One view's teachers: their prior, and the number of inputs.
 *
 * @param known whether the view is no more than the class, as a {@link Classes#label}
 */
public record Side(Prior prior, int inputs, boolean known) {
    public Side(Prior prior, int inputs) {
        this(prior, inputs, false);
    }

    public static Side known(Classes classes) {
        return new Side(Prior.gaussian(), classes.units(), true);
    }

    public boolean isWhite() {
        return Math.abs(prior.effectiveShare() - 1) < 1e-12;
    }

    /** The variance of each input: the means of N equal slices of the sorted spectrum, largest first. */
    public double[] variances() {
        double[] spectrum = prior.eigenvalues();
        Arrays.sort(spectrum);
        double[] variances = new double[inputs];
        // In whole units of 1/(N · length), so that a slice that is one eigenvalue is exactly that.
        for (long at = 0; at < (long) inputs * spectrum.length; ) {
            int input = (int) (at / spectrum.length);
            int value = (int) (at / inputs);
            long end = Math.min((input + 1L) * spectrum.length, (value + 1L) * inputs);
            variances[inputs - 1 - input] += spectrum[value] * ((double) (end - at) / spectrum.length);
            at = end;
        }
        return variances;
    }

    public double[] deviations() {
        return Each.value(variances(), Math::sqrt);
    }

    /** The factors that undo a stretching. An input that is always 0 stays so. */
    public static double[] inverses(double[] factors) {
        return Each.value(factors, factor -> factor > 0 ? 1 / factor : 0);
    }

    /** Orthonormal weight vectors, for the inputs divided by their deviations. */
    double[][] draw(int vectors, UniformRandomProvider random) {
        double[] deviations = deviations();
        return Dense.orthonormalise(Stream.generate(() -> Dense.hadamard(weights(random), deviations))
                .limit(vectors)
                .toArray(double[][]::new));
    }

    /** Each component gets its exact share of the weights, since a few more or less make another problem. */
    private double[] weights(UniformRandomProvider random) {
        double[] weights = Randomness.gaussians(random, inputs);
        if (prior.isGaussian()) {
            return weights;
        }
        int[] order = Dense.shuffled(inputs, new SplittableRandom(random.nextLong()));
        int[] ends = componentEnds();
        for (int j = 0, k = 0; j < inputs; j++) {
            while (j >= ends[k]) {
                k++;
            }
            Prior.Component component = prior.components().get(k);
            weights[order[j]] = component.mean() + Math.sqrt(component.variance()) * weights[order[j]];
        }
        return weights;
    }

    private int[] componentEnds() {
        int[] ends = new int[prior.components().size()];
        double later = 0;
        for (int k = ends.length - 1; k >= 0; k--) {
            ends[k] = inputs - (int) Math.round(later * inputs);
            later += prior.components().get(k).probability();
        }
        return ends;
    }

    /** How many weights of a teacher have any effect. */
    int effectiveWeights() {
        int[] ends = componentEnds();
        int effective = varyingInputs();
        for (int k = 0; k < ends.length; k++) {
            Prior.Component component = prior.components().get(k);
            effective -= component.mean() == 0 && component.variance() == 0 ? ends[k] - (k == 0 ? 0 : ends[k - 1]) : 0;
        }
        return effective;
    }

    public int varyingInputs() {
        return isWhite()
                ? inputs
                : (int) Arrays.stream(variances()).filter(v -> v > 0).count();
    }
}
