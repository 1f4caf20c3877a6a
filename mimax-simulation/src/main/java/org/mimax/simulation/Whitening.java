package org.mimax.simulation;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.EigenDecompositionSymmetric;

/** One view in coordinates with unit covariance, and the way back to its original units. */
final class Whitening {
    /** A direction with less than this share of the largest variance is a dependence between columns, and is dropped. */
    private static final double DEPENDENT = 1e-11;

    /** A column that spreads over no more units in its last place than this is constant but for rounding. */
    private static final double CONSTANT_ULPS = 4;

    final double[][] rows;
    private final double[] centre;
    private final UnaryOperator<double[]> toOriginal;

    private Whitening(double[][] rows, double[] centre, UnaryOperator<double[]> toOriginal) {
        this.rows = rows;
        this.centre = centre;
        this.toOriginal = toOriginal;
    }

    /** Leaves the rows as they are. */
    static Whitening none(double[][] rows) {
        return new Whitening(rows, new double[rows[0].length], weights -> weights);
    }

    /** The coordinates are the principal components of the standardised columns, largest first. */
    static Whitening of(double[][] rows, boolean centred, String view) {
        double[][] columns = Dense.transpose(rows);
        double[] centre = new double[columns.length];
        double[] scale = new double[columns.length];
        for (int j = 0; j < columns.length; j++) {
            double[] column = columns[j];
            // In units of its largest entry, so that no square overflows. A power of two costs no digits.
            int exponent =
                    Math.getExponent(Arrays.stream(column).map(Math::abs).max().orElse(0));
            Arrays.setAll(column, i -> Math.scalb(column[i], -exponent));
            double mean = centred ? Arrays.stream(column).average().orElse(0) : 0;
            Arrays.setAll(column, i -> column[i] - mean);
            double deviation = Math.sqrt(Dense.dot(column, column) / column.length);
            double inverse = deviation > CONSTANT_ULPS * Math.ulp(1.0) ? 1 / deviation : 0;
            columns[j] = Dense.scaled(column, inverse);
            centre[j] = Math.scalb(mean, exponent);
            scale[j] = Math.scalb(inverse, -exponent);
            if (Double.isInfinite(scale[j] / DEPENDENT)) {
                throw new IllegalArgumentException("column " + j + " of the " + view
                        + " view varies too little for its weight to fit in a double");
            }
        }
        if (Arrays.stream(scale).allMatch(factor -> factor == 0)) {
            throw new IllegalArgumentException(
                    "every column of the " + view + " view is constant, so it has nothing to learn from");
        }
        double[][] standard = Dense.transpose(columns);
        double[][] components = components(standard, columns);
        return new Whitening(Dense.product(standard, Dense.transpose(components)), centre, weights -> {
            double[] original = Dense.transposeTimes(components, weights);
            Arrays.setAll(original, j -> original[j] * scale[j]);
            return original;
        });
    }

    /** The principal directions, each divided by its deviation, from the smaller of the two Gram matrices. */
    private static double[][] components(double[][] rows, double[][] columns) {
        boolean tall = rows.length >= columns.length;
        EigenDecompositionSymmetric eigen = eigen(tall ? rows : columns);
        double[] values = eigen.getEigenvalues();
        return IntStream.range(0, values.length)
                .filter(k -> values[k] > DEPENDENT * values[0])
                .mapToObj(k -> {
                    double[] vector = eigen.getEigenvector(k).toArray();
                    double[] direction = tall ? vector : Dense.unit(Dense.times(columns, vector));
                    return Dense.scaled(direction, Math.sqrt(rows.length / values[k]));
                })
                .toArray(double[][]::new);
    }

    /** The eigenvalues of XᵀX, largest first, and their vectors. */
    static EigenDecompositionSymmetric eigen(double[][] matrix) {
        return new EigenDecompositionSymmetric(new Array2DRowRealMatrix(Dense.transposeProduct(matrix, matrix), false));
    }

    /** Three copies of the view at the peak, and the matrices of the eigendecomposition. */
    static double bytes(int pairs, int inputs) {
        int rank = Math.min(pairs, inputs);
        return 3 * Memory.ofMatrix(pairs, inputs) + 8 * Memory.ofMatrix(rank, inputs);
    }

    int size() {
        return rows[0].length;
    }

    /** The network with these units, in the original units. */
    Network network(List<double[]> units) {
        return new Network(units.stream().map(toOriginal).toArray(double[][]::new), centre);
    }
}
