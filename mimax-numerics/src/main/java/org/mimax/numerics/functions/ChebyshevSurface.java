package org.mimax.numerics.functions;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;

/** A polynomial of two variables on a square [0, side]². */
public final class ChebyshevSurface {
    /** A value, with its first and second derivatives in the two variables. */
    public record Jet(double value, double d1, double d2, double d11, double d12, double d22) {}

    private final double side;

    /** A row for each order in the second variable. */
    private final double[][] coefficients;

    /** Takes the values at the {@link Chebyshev#nodes} of both variables. */
    public ChebyshevSurface(double[][] values, double side) {
        this.side = side;
        double[][] rows = Arrays.stream(values).map(Chebyshev::coefficients).toArray(double[][]::new);
        coefficients = IntStream.range(0, rows.length)
                .mapToObj(k -> Chebyshev.coefficients(
                        Arrays.stream(rows).mapToDouble(row -> row[k]).toArray()))
                .toArray(double[][]::new);
    }

    public double value(double x1, double x2) {
        return Dense.dot(polynomials(x1)[0], sumOverSecond(polynomials(x2)[0]));
    }

    public Jet jet(double x1, double x2) {
        double[][] first = polynomials(x1);
        double[][] second = polynomials(x2);
        double[] level = sumOverSecond(second[0]);
        double[] slope = sumOverSecond(second[1]);
        double scale = 2 / side;
        return new Jet(
                Dense.dot(first[0], level),
                scale * Dense.dot(first[1], level),
                scale * Dense.dot(first[0], slope),
                scale * scale * Dense.dot(first[2], level),
                scale * scale * Dense.dot(first[1], slope),
                scale * scale * Dense.dot(first[0], sumOverSecond(second[2])));
    }

    private double[][] polynomials(double x) {
        return Chebyshev.polynomials(2 * x / side - 1, coefficients.length);
    }

    /** The coefficients in the first variable, given the value or the mean of each Tₖ of the second. */
    public double[] sumOverSecond(double[] weights) {
        return Dense.transposeTimes(coefficients, weights, coefficients.length);
    }
}
