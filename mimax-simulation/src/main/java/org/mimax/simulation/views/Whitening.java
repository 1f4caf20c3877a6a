package org.mimax.simulation.views;

import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.data.Memory;
import org.mimax.data.PrincipalComponents;
import org.mimax.data.Products;
import org.mimax.simulation.teachers.Randomness;

/** One view in coordinates with unit covariance in the sample, and the way back to its original units. */
public final class Whitening {
    /** A direction with less than this share of the largest variance is a dependence between columns, and is dropped. */
    private static final double DEPENDENT = 1e-11;

    public final Columns standard;

    /** Each new coordinate as weights on the standardised columns. */
    private double[][] directions;

    private double @Nullable [][] rows;

    Whitening(Columns standard) {
        this.standard = standard;
        double root = Math.sqrt(standard.rows.length);
        directions =
                Each.row(PrincipalComponents.anyWhitener(standard.rows, DEPENDENT), row -> Dense.scaled(row, root));
    }

    /** Three copies of the view at the peak, and the matrices of the eigendecomposition. */
    public static double bytes(double pairs, int inputs) {
        return 3 * Memory.ofMatrix(pairs, inputs) + 8 * Memory.ofMatrix(Math.min(pairs, inputs), inputs);
    }

    public int size() {
        return directions.length;
    }

    /** The whitened rows. CCA can mostly do without them, which halves its time. */
    public double[][] rows() {
        if (rows == null) {
            rows = Products.times(standard.rows, Dense.transpose(directions));
        }
        return rows;
    }

    double[] row(int index) {
        return Dense.times(directions, standard.rows[index]);
    }

    /** Turns the coordinates so that they depend on the space that the columns span, and not on the columns. */
    void turnToOwnBasis() {
        UniformRandomProvider random = Randomness.LEARNER.stream(0);
        double[][] mixtures = Stream.generate(() -> Randomness.gaussians(random, standard.rows.length))
                .limit(size())
                .toArray(double[][]::new);
        directions = Products.times(Dense.orthonormalise(Products.times(mixtures, rows())), directions);
        rows = null;
    }

    /** The sum over the records of this view's whitened row times another's. */
    double[][] cross(Whitening other) {
        if (Math.max(standard.scale.length, other.standard.scale.length) > standard.rows.length) {
            return Products.transposeTimes(rows(), other.rows());
        }
        double[][] raw = Products.transposeTimes(standard.rows, other.standard.rows);
        return Products.times(Products.times(directions, raw), Dense.transpose(other.directions));
    }

    /** Weights on the new coordinates as weights on the standardised columns. */
    public double[] onColumns(double[] weights) {
        return Dense.transposeTimes(directions, weights);
    }
}
