package org.mimax.fit.linear;

import java.util.List;

/** A table X with a row for each sample, however it is held. Several vectors are given, and returned, as rows. */
public interface Matrix {
    int rows();

    int width();

    /** X w for each w. */
    double[][] times(double[][] weights);

    /** Xᵀ t for each t. */
    double[][] transposeTimes(double[][] values);

    /** The diagonal of X Xᵀ. */
    double[] squaredLengths();

    /** X Xᵀ. */
    double[][] rowProducts();

    /** For each t, the product with only those blocks of X Xᵀ that lie within a group of rows. */
    double[][] withinGroups(List<int[]> groups, double[][] values);

    /** Not to be changed. */
    double[][] toRows();
}
