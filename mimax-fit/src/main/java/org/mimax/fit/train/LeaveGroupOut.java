package org.mimax.fit.train;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Cholesky;
import org.mimax.data.Each;
import org.mimax.data.Products;

/**
 * Leave-one-group-out. With H the hat matrix, a group's residuals from the other groups are (1 − H)⁻¹ times its fitted
 * ones, where only the group's own block of H counts.
 */
final class LeaveGroupOut implements LeaveOut {
    private final List<int[]> groups;
    private final double[][] byRow;
    private final double[][] removed;
    private final double[][] shrinkage;

    /** By the ridge, once it is needed: each group's (1 − H)⁻¹. */
    private final Map<Integer, List<UnaryOperator<double[]>>> inverses = new HashMap<>();

    private final List<UnaryOperator<double[]>> ofCovariates;

    LeaveGroupOut(List<int[]> groups, double[][] byRow, double[][] shrinkage, double[][] removed) {
        this.groups = groups;
        this.byRow = byRow;
        this.removed = removed;
        this.shrinkage = shrinkage;
        ofCovariates = inverses(new double[0]);
    }

    private synchronized List<UnaryOperator<double[]>> inverses(int ridge) {
        return inverses.computeIfAbsent(ridge, absent -> inverses(Each.value(shrinkage[ridge], Math::sqrt)));
    }

    private List<UnaryOperator<double[]>> inverses(double[] roots) {
        return groups.stream()
                .map(group -> inverse(
                        Arrays.stream(group).mapToObj(i -> root(i, roots)).toArray(double[][]::new)))
                .toList();
    }

    /** A row of Z, with H = Z Zᵀ. */
    private double[] root(int row, double[] roots) {
        DoubleStream unpenalised =
                DoubleStream.concat(DoubleStream.of(1 / Math.sqrt(byRow.length)), Arrays.stream(removed[row]));
        return DoubleStream.concat(
                        unpenalised.map(own -> NEARLY_ALL * own), Arrays.stream(Dense.hadamard(roots, byRow[row])))
                .toArray();
    }

    /** By the smaller side of Z, since (1 − Z Zᵀ)⁻¹ = 1 + Z (1 − ZᵀZ)⁻¹ Zᵀ. */
    private static UnaryOperator<double[]> inverse(double[][] z) {
        double[][] transposed = Dense.transpose(z);
        boolean small = z.length <= transposed.length;
        double[][] matrix = Each.row(Products.gram(small ? transposed : z), row -> Dense.scaled(row, -1));
        IntStream.range(0, matrix.length).forEach(k -> matrix[k][k] += 1);
        double[][] inverse = Products.gram(Cholesky.inverseFactor(matrix).orElseThrow());
        if (small) {
            return values -> Dense.times(inverse, values);
        }
        return values -> {
            double[] sum = Dense.times(z, Dense.times(inverse, Dense.times(transposed, values)));
            Dense.add(sum, 1, values);
            return sum;
        };
    }

    private double[][] apply(List<UnaryOperator<double[]>> operators, double[][] values) {
        double[][] result = new double[values.length][byRow.length];
        for (int g = 0; g < groups.size(); g++) {
            int[] group = groups.get(g);
            for (int c = 0; c < values.length; c++) {
                double[] own = operators.get(g).apply(Dense.pick(values[c], group));
                for (int k = 0; k < group.length; k++) {
                    result[c][group[k]] = own[k];
                }
            }
        }
        return result;
    }

    @Override
    public void predict(double[][] fitted, double[][] targets, int ridge) {
        for (int c = 0; c < fitted.length; c++) {
            // Where a group is a batch, the inverse magnifies what rounding has left along the mean and the covariates.
            fitted[c] = Dense.residual(removed, Dense.centred(fitted[c]));
            Dense.add(fitted[c], -1, targets[c]);
        }
        double[][] misses = apply(inverses(ridge), fitted);
        IntStream.range(0, fitted.length).forEach(c -> Dense.add(misses[c], 1, targets[c]));
        System.arraycopy(misses, 0, fitted, 0, fitted.length);
    }

    @Override
    public void undoLeak(double[][] predictions, double[][] targets) {
        double[][] residuals = apply(ofCovariates, targets);
        for (int c = 0; c < targets.length; c++) {
            Dense.add(predictions[c], 1, residuals[c]);
            Dense.add(predictions[c], -1, targets[c]);
        }
    }
}
