package org.mimax.simulation.amp;

import java.util.Arrays;
import org.mimax.api.internal.Dense;
import org.mimax.data.Eigen;
import org.mimax.data.Products;

/** Keeps several weight vectors orthogonal and equally long. Otherwise a few classes would grow and swallow the rest. */
record EqualSizeDenoiser(Denoiser prior) implements Denoiser {
    @Override
    public Posterior denoise(double[][] precision, double[][] drive) {
        Posterior free = prior.denoise(precision, drive);
        Eigen gram = Eigen.of(Products.gram(Dense.transpose(free.means)));
        double mean = Arrays.stream(gram.values).average().orElse(0);
        double[][] mixing = gram.mapped(value -> Math.sqrt(mean / Math.max(value, 1e-14 * mean)));
        return new Posterior(
                Products.times(mixing, free.means), free.covariance, Products.times(mixing, free.response));
    }
}
