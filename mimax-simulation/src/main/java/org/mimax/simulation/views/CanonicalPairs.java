package org.mimax.simulation.views;

import org.mimax.api.internal.Dense;
import org.mimax.data.Eigen;
import org.mimax.data.Products;

/** The most correlated directions of two whitened views, as rows, and the largest squared sum of products. */
public final class CanonicalPairs {
    public final double[][] first;
    public final double[][] second;
    public final double strength;

    /** From the sum of the products of the views' rows. The first view must be at least as large as the second. */
    public CanonicalPairs(double[][] cross, int count) {
        Eigen eigen = Eigen.largest(Products.gram(cross), count);
        second = eigen.vectors;
        first = new double[count][];
        for (int k = 0; k < count; k++) {
            first[k] = Dense.times(cross, second[k]);
            if (Dense.dot(first[k], first[k]) == 0) {
                first[k][k] = 1; // with no correlation at all, one direction is as good as another
            }
            first[k] = Dense.unit(first[k]);
        }
        strength = eigen.values[0];
    }

    public double[][] directions(int view) {
        return view == 0 ? first : second;
    }

    /** Negates the leading pair if it would give a row a negative sum of fields. */
    void orientBy(double[] firstRow, double[] secondRow) {
        double sign = Math.copySign(1, Dense.dot(first[0], firstRow) + Dense.dot(second[0], secondRow));
        first[0] = Dense.scaled(first[0], sign);
        second[0] = Dense.scaled(second[0], sign);
    }
}
