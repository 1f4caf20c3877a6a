package org.mimax.data;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;

/** A table as X = U √e Wᵀ, from the smaller of its two Gram matrices, so that its smaller side sets the time. */
public final class PrincipalComponents {
    /** The eigenvalues e of XᵀX that are kept, largest first. */
    public final double[] values;

    private final double[][] rows;
    private final boolean tall;

    /** The rows of Wᵀ for a tall table, and of Uᵀ for a wide one. */
    private final double[][] vectors;

    /** Directions with less than the given share of the largest variance are dependences between columns, and are dropped. */
    public PrincipalComponents(double[][] rows, double dependent) {
        this(rows, Products.gram(isTall(rows) ? rows : Dense.transpose(rows)), dependent);
    }

    private PrincipalComponents(double[][] rows, double[][] gram, double dependent) {
        this.rows = rows;
        tall = isTall(rows);
        Eigen eigen = Eigen.of(gram);
        values = Arrays.stream(eigen.values)
                .filter(value -> value > dependent * eigen.values[0])
                .toArray();
        vectors = Arrays.copyOf(eigen.vectors, values.length);
    }

    private static boolean isTall(double[][] rows) {
        return rows.length >= rows[0].length;
    }

    /** The {@link #whitener()} up to a rotation. Where no direction is dropped, a Cholesky factor gives that sooner. */
    public static double[][] anyWhitener(double[][] rows, double dependent) {
        if (!isTall(rows)) {
            return new PrincipalComponents(rows, dependent).whitener();
        }
        double[][] gram = Products.gram(rows);
        double trace =
                IntStream.range(0, gram.length).mapToDouble(j -> gram[j][j]).sum();
        // The traces of a matrix and of its inverse bound the ratio of its eigenvalues.
        return Cholesky.inverseFactor(gram)
                .filter(inverse -> dependent
                                * trace
                                * Arrays.stream(Dense.squaredLengths(inverse)).sum()
                        < 1)
                .orElseGet(() -> new PrincipalComponents(rows, gram, dependent).whitener());
    }

    /** The rows of e^(−½) Wᵀ, which turn a row of X into a row of U. */
    public double[][] whitener() {
        return tall ? scaledRows(vectors, -0.5) : Products.times(scaledRows(vectors, -1), rows);
    }

    /** U, whose columns are orthonormal. */
    public double[][] scores() {
        return tall ? Products.times(rows, Dense.transpose(whitener())) : Dense.transpose(vectors);
    }

    private double[][] scaledRows(double[][] matrix, double power) {
        return IntStream.range(0, values.length)
                .mapToObj(k -> Dense.scaled(matrix[k], Math.pow(values[k], power)))
                .toArray(double[][]::new);
    }
}
