package org.mimax.simulation.teachers;

import org.apache.commons.rng.UniformRandomProvider;
import org.mimax.data.Products;
import org.mimax.numerics.functions.Normal;

/**
 * The classes that two teachers share: two, of which class 1 has a given share, or more that are equally likely.
 *
 * @param share ½ where there are more than two
 */
public record Classes(int count, double share) {
    public static final Classes BALANCED = new Classes(2, 0.5);

    public boolean isBalancedBit() {
        return equals(BALANCED);
    }

    public double shareOf(int which) {
        return count > 2 ? 1.0 / count : which == 1 ? share : 1 - share;
    }

    /** 1 − Σf², the disagreement of independent teachers. */
    public double chance() {
        return count > 2 ? 1 - 1.0 / count : 2 * share * (1 - share);
    }

    /** The field above which one of two classes is class 1. */
    public double threshold() {
        return share == 0.5 ? 0 : Normal.threshold(share);
    }

    /** Only differences of fields matter, so a network has one free vector less than it has classes. */
    public int freeVectors() {
        return count - 1;
    }

    /** How many units a perceptron has. */
    int units() {
        return count > 2 ? count : 1;
    }

    /** A class as a row with unit second moments: ±1 for two even classes. */
    double[] label(int which) {
        return count > 2
                ? Products.diagonal(count, Math.sqrt(count))[which]
                : new double[] {(which - share) / Math.sqrt(share * (1 - share))};
    }

    /** The network that reads a {@link #label}. */
    public Units ofLabels() {
        double[][] identity = Products.diagonal(units(), 1);
        return count > 2 ? Units.competing(identity) : Units.voting(identity, threshold());
    }

    /** Helmert's m × d matrix E, with orthonormal columns that sum to 0. It turns d free fields into one for each class. */
    public double[][] simplex() {
        double[][] simplex = new double[count][count - 1];
        for (int k = 1; k < count; k++) {
            for (int c = 0; c <= k; c++) {
                simplex[c][k - 1] = (c < k ? 1 : -k) / Math.sqrt(k * (k + 1.0));
            }
        }
        return simplex;
    }

    /** The network with given free vectors, on inputs with unit covariance. */
    public Units network(double[][] free) {
        return count == 2 ? Units.voting(free, threshold()) : Units.competing(Products.times(simplex(), free));
    }

    int draw(UniformRandomProvider random) {
        return count > 2 ? random.nextInt(count) : random.nextDouble() < share ? 1 : 0;
    }
}
