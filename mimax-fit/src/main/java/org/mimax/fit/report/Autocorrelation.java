package org.mimax.fit.report;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.fit.linear.SparseVector;

/** How alike neighbouring rows are, once their classes' means are taken out. Only the values that are not 0 take time. */
final class Autocorrelation {
    private final int[] classes;
    private final double[] sizes;

    /** How often one class follows another. */
    private final double[][] steps;

    private final double[] column;
    private double products;
    private double squares;

    Autocorrelation(int[] classes, int count) {
        this.classes = classes;
        sizes = new double[count];
        steps = new double[count][count];
        Arrays.stream(classes).forEach(c -> sizes[c]++);
        IntStream.range(1, classes.length).forEach(i -> steps[classes[i - 1]][classes[i]]++);
        column = new double[classes.length];
    }

    /** Adds a column, less its mean in each class. */
    void add(SparseVector values, double[] means) {
        values.addTo(column, 1);
        for (int i : values.indices) {
            double before = i > 0 ? column[i - 1] - means[classes[i - 1]] : 0;
            products += column[i] * (before - (i + 1 < column.length ? means[classes[i + 1]] : 0));
        }
        values.addTo(column, -1);
        products += Dense.dot(means, Dense.times(steps, means));
        squares += Dense.dot(values.values, values.values) - Dense.dot(sizes, Dense.hadamard(means, means));
    }

    double autocorrelation() {
        // Where the classes explain all, both are nothing but rounding.
        return products / (squares + 1e-9 * classes.length);
    }
}
