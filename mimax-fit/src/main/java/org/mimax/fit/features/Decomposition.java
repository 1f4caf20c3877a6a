package org.mimax.fit.features;

import java.util.Arrays;
import org.mimax.api.internal.Dense;
import org.mimax.data.PrincipalComponents;

/** Rows of features as X = U √e Wᵀ. */
public final class Decomposition {
    /** A direction with less than this share of the largest variance is a dependence between columns. */
    private static final double DEPENDENT = 1e-9;

    /** The e, in units of the mean squared length of a row. */
    public final double[] eigenvalues;

    /** U, whose columns are orthonormal. */
    public final double[][] scores;

    /** Turns coefficients on U into weights on the features. */
    public final double[][] whitener;

    Decomposition(double[] eigenvalues, double[][] scores, double[][] whitener) {
        this.eigenvalues = eigenvalues;
        this.scores = scores;
        this.whitener = whitener;
    }

    /** With all components. Rows in which nothing varies get one that predicts nothing. */
    static Decomposition exact(double[][] rows) {
        PrincipalComponents components = new PrincipalComponents(rows, DEPENDENT);
        double[] values = components.values;
        return values.length == 0
                ? new Decomposition(
                        new double[] {rows.length}, new double[rows.length][1], new double[1][rows[0].length])
                : new Decomposition(
                        Dense.scaled(values, rows.length / Arrays.stream(values).sum()),
                        components.scores(),
                        components.whitener());
    }
}
