package org.mimax.simulation.amp;

import org.mimax.data.Products;
import org.mimax.simulation.teachers.Side;

/** The prior's seam of message passing: from the messages (A, B) to the posterior of the weights, on whitened inputs. */
public interface Denoiser {
    /** The posterior means a, as a row for each vector, and their covariance V between the vectors, as a mean over the inputs. */
    final class Posterior {
        final double[][] means;
        final double[][] covariance;

        /** The mean derivative of a in B, which is V unless the vectors are mixed afterwards. */
        final double[][] response;

        Posterior(double[][] means, double[][] covariance, double[][] response) {
            this.means = means;
            this.covariance = covariance;
            this.response = response;
        }

        public Posterior(double[][] means, double variance) {
            this(means, Products.diagonal(means.length, variance), Products.diagonal(means.length, variance));
        }
    }

    /** A has a row and a column for each vector. A denoiser that treats all vectors alike reads its first entry. */
    Posterior denoise(double[][] precision, double[][] drive);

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
