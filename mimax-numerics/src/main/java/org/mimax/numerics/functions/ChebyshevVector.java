package org.mimax.numerics.functions;

import java.util.Arrays;
import org.mimax.api.internal.Dense;

/** Several polynomials on [0, side], which are evaluated together. */
public final class ChebyshevVector {
    private final double side;

    private final double[][] coefficients;

    /** Takes a row of values for each of the {@link Chebyshev#nodes}. */
    public ChebyshevVector(double[][] values, double side) {
        this.side = side;
        coefficients = Dense.transpose(Arrays.stream(Dense.transpose(values))
                .map(Chebyshev::coefficients)
                .toArray(double[][]::new));
    }

    /** A row for each order. */
    public double[][] coefficients() {
        return coefficients;
    }

    /** The values, and their first and second derivatives. */
    public double[][] jet(double x) {
        double[][] jet = Chebyshev.polynomials(2 * x / side - 1, coefficients.length);
        double scale = 1;
        for (int order = 0; order < jet.length; order++) {
            jet[order] = Dense.transposeTimes(coefficients, Dense.scaled(jet[order], scale));
            scale *= 2 / side;
        }
        return jet;
    }
}
