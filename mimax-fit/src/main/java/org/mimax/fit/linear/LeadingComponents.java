package org.mimax.fit.linear;

import java.util.SplittableRandom;
import org.mimax.api.internal.Dense;
import org.mimax.data.Eigen;
import org.mimax.data.Products;

/**
 * About the first principal components of a matrix that is not 0, by subspace iteration. However near they come, the
 * directions are orthonormal, and the coordinates are orthogonal.
 */
public final class LeadingComponents {
    private static final int STEPS = 2;

    /** The squared lengths of the coordinates, largest first. */
    public final double[] values;

    /** A row w for each component, and X w. */
    public final double[][] directions;

    public final double[][] coordinates;

    /** Finds so many, or as many as the matrix has. */
    public LeadingComponents(Matrix matrix, int count) {
        // The start is drawn for the rows, so that the order of the columns cannot matter.
        double[][] images = Basis.gaussians(count, matrix.rows(), new SplittableRandom(0));
        double[][] basis = {};
        for (int step = 0; step < STEPS; step++) {
            basis = new Basis().add(matrix.transposeTimes(images));
            images = matrix.times(basis);
        }
        Eigen eigen = Eigen.of(Products.gram(Dense.transpose(images)));
        directions = Products.times(eigen.vectors, basis);
        coordinates = Products.times(eigen.vectors, images);
        values = Dense.squaredLengths(coordinates);
    }
}
