package org.mimax.fit.transform;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.table.Selection;

/** The steps of a curved boundary, from a view's columns and the covariates to the kernel with each landmark. */
public record KernelMap(Centring centring, Residuals residuals, Kernel kernel) {
    /** So many rows share a product with the landmarks. */
    private static final int BLOCK = 256;

    /** A function of the rows' kernels, a block at a time, since all of them would take too much memory. */
    public double[][] map(List<NumericColumn> columns, UnaryOperator<double[][]> function) {
        List<NumericColumn> held = List.copyOf(columns);
        int rows = held.get(0).length();
        return IntStream.range(0, (rows + BLOCK - 1) / BLOCK)
                .parallel()
                .mapToObj(block -> residuals.apply(centring.apply(
                        Selection.block(block * BLOCK, BLOCK, rows).of(held))))
                .flatMap(block -> Stream.of(function.apply(kernel.of(NumericColumn.toRows(block)))))
                .toArray(double[][]::new);
    }
}
