package org.mimax.simulation.learners.amp;

import java.util.stream.IntStream;
import org.mimax.simulation.teachers.Side;

/** The prior's seam of message passing: from the messages (A, B) to the posterior of the weights, on whitened inputs. */
interface Denoiser {
    /** The posterior means a, as a row for each free vector, and the mean V of the posterior variances. */
    final class Posterior {
        final double[][] means;
        final double variance;

        /** The mean derivative of a in B, which is V unless the vectors are mixed. */
        final double[][] response;

        Posterior(double[][] means, double variance, double[][] response) {
            this.means = means;
            this.variance = variance;
            this.response = response;
        }

        Posterior(double[][] means, double variance) {
            this(means, variance, new double[means.length][means.length]);
            IntStream.range(0, means.length).forEach(k -> response[k][k] = variance);
        }
    }

    Posterior denoise(double precision, double[][] drive);

    /** Whether a weight can become certain. */
    default boolean isDiscrete() {
        return false;
    }

    /** The denoiser for a side's prior. Where the length of the weights is held, it ignores A. */
    static Denoiser of(Side side, boolean holdLength) {
        return side.prior().isGaussian()
                ? new GaussianDenoiser(side.variances(), holdLength)
                : new MixtureDenoiser(side.prior().components());
    }
}
