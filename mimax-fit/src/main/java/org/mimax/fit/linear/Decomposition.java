package org.mimax.fit.linear;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.data.Eigen;
import org.mimax.data.PrincipalComponents;
import org.mimax.data.Products;

/** Rows of features as X = U √e Wᵀ: with all components, or in a large view with the leading ones and a tail. */
public final class Decomposition {
    /** A direction with less than this share of the largest variance is a dependence between columns. */
    private static final double DEPENDENT = 1e-9;

    /** Of a large view so many components are found. */
    public static final int LEADING = 32;

    /** The e, in units of the mean squared length of a row. */
    public final double[] eigenvalues;

    /** U, whose columns are orthonormal. */
    public final double[][] scores;

    /** Turns rows of coefficients on U into weights on the features. */
    public final UnaryOperator<double[][]> weights;

    /** X Xᵀ in the same units, where it was made anyway. */
    public final Optional<double[][]> rowProducts;

    public final Optional<Tail> tail;

    /** What a regression needs beside the leading components: the whole view, and the mean squared length of its rows. */
    public record Tail(Matrix features, double unit, LeadingComponents leading) {}

    private Decomposition(
            double[] eigenvalues,
            double[][] scores,
            UnaryOperator<double[][]> weights,
            Optional<double[][]> rowProducts,
            Optional<Tail> tail) {
        this.eigenvalues = eigenvalues;
        this.scores = scores;
        this.weights = weights;
        this.rowProducts = rowProducts;
        this.tail = tail;
    }

    /** Rows in which nothing varies get one component that predicts nothing. */
    public static Decomposition of(Matrix features, boolean exact) {
        int rows = features.rows();
        double unit = Dense.mean(features.squaredLengths());
        if (unit <= 0) {
            return byWhitener(new double[] {rows}, new double[rows][1], new double[1][features.width()]);
        }
        return !exact
                ? truncated(features, unit)
                : rows <= features.width() ? wide(features, unit) : tall(features, unit);
    }

    private static Decomposition byWhitener(double[] eigenvalues, double[][] scores, double[][] whitener) {
        return new Decomposition(
                eigenvalues,
                scores,
                coefficients -> Products.times(coefficients, whitener),
                Optional.empty(),
                Optional.empty());
    }

    private static Decomposition tall(Matrix features, double unit) {
        PrincipalComponents components = new PrincipalComponents(features.toRows(), DEPENDENT);
        return byWhitener(Dense.scaled(components.values, 1 / unit), components.scores(), components.whitener());
    }

    private static Decomposition wide(Matrix features, double unit) {
        double[][] products = features.rowProducts();
        Arrays.setAll(products, i -> Dense.scaled(products[i], 1 / unit));
        Eigen eigen = Eigen.of(products);
        double[] values = Arrays.stream(eigen.values)
                .filter(value -> value > DEPENDENT * eigen.values[0])
                .toArray();
        double[][] scores = Dense.transpose(Arrays.copyOf(eigen.vectors, values.length));
        double[] inverses = Each.value(values, value -> 1 / (value * unit));
        return new Decomposition(
                values,
                scores,
                coefficients -> features.transposeTimes(
                        Each.row(coefficients, own -> Dense.times(scores, Dense.hadamard(own, inverses)))),
                Optional.of(products),
                Optional.empty());
    }

    private static Decomposition truncated(Matrix features, double unit) {
        LeadingComponents leading = new LeadingComponents(features, LEADING);
        double[] inverses = Each.value(leading.values, value -> 1 / Math.sqrt(value));
        return new Decomposition(
                Dense.scaled(leading.values, 1 / unit),
                Each.row(Dense.transpose(leading.coordinates), row -> Dense.hadamard(row, inverses)),
                coefficients -> Products.times(
                        Each.row(coefficients, own -> Dense.hadamard(own, inverses)), leading.directions),
                Optional.empty(),
                Optional.of(new Tail(features, unit, leading)));
    }
}
