package org.mimax.data;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;

/** A new array, with a function applied to each entry of another. */
public final class Each {
    private Each() {}

    public static double[] value(double[] values, DoubleUnaryOperator function) {
        double[] result = new double[values.length];
        for (int i = 0; i < result.length; i++) {
            result[i] = function.applyAsDouble(values[i]);
        }
        return result;
    }

    public static double[][] row(double[][] rows, UnaryOperator<double[]> function) {
        return Arrays.stream(rows).map(function).toArray(double[][]::new);
    }

    /** Equal values get one rank, and NaN stays. */
    public static double[] rank(double[] values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        return value(values, own -> Double.isNaN(own) ? own : Arrays.binarySearch(sorted, own));
    }
}
