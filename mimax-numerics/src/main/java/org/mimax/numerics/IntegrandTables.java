package org.mimax.numerics;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.DoubleBinaryOperator;

/**
 * One function of x = λ m₁ m₂ on each pair of grids. The overlaps enter the weights alone, so a table is built once, on
 * first use. There are at most {@code Grid.LEVELS}² of them.
 */
final class IntegrandTables {
    private final double noise;
    private final DoubleBinaryOperator integrand;
    private final AtomicReferenceArray<double[][]> tables = new AtomicReferenceArray<>(Grid.LEVELS * Grid.LEVELS);

    /** The integrand takes x and 1 − x. */
    IntegrandTables(double noise, DoubleBinaryOperator integrand) {
        this.noise = noise;
        this.integrand = integrand;
    }

    double[][] on(Grid rows, Grid columns) {
        int index = rows.level * Grid.LEVELS + columns.level;
        double[][] table = tables.get(index);
        if (table == null) {
            table = build(rows, columns); // threads that race here build equal tables
            tables.set(index, table);
        }
        return table;
    }

    private double[][] build(Grid rows, Grid columns) {
        double lambda = 1 - 2 * noise;
        double[][] table = new double[Grid.NODES][Grid.NODES];
        for (int i = 0; i < Grid.NODES; i++) {
            for (int j = 0; j < Grid.NODES; j++) {
                double x = lambda * rows.mean[i] * columns.mean[j];
                double doubt = rows.meanComplement[i] + rows.mean[i] * columns.meanComplement[j];
                table[i][j] = integrand.applyAsDouble(x, 2 * noise + lambda * doubt);
            }
        }
        return table;
    }
}
