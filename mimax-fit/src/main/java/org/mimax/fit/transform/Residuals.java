package org.mimax.fit.transform;

import java.util.List;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.fit.table.NumericColumn;

/** Regresses the covariates, which are the last columns, out of the others, and multiplies each residual by a factor. */
public final class Residuals implements Transform {
    /** For each covariate and column. */
    public final double[][] slopes;

    public final double[] factors;

    public Residuals(double[][] slopes, double[] factors) {
        this.slopes = slopes;
        this.factors = factors;
    }

    @Override
    public List<NumericColumn> apply(List<NumericColumn> columns) {
        List<double[]> covariates =
                columns.stream().skip(factors.length).map(NumericColumn::values).toList();
        return IntStream.range(0, factors.length)
                .mapToObj(j -> {
                    double[] residuals = columns.get(j).values().clone();
                    IntStream.range(0, slopes.length)
                            .forEach(k -> Dense.add(residuals, -slopes[k][j], covariates.get(k)));
                    return NumericColumn.of(Dense.scaled(residuals, factors[j]));
                })
                .toList();
    }

    /** The weights on its input that do what the given ones do on its output. */
    public double[] onInput(double[] weights) {
        double[] own = Dense.hadamard(weights, factors);
        return Dense.joined(own, Dense.scaled(Dense.times(slopes, own), -1));
    }
}
