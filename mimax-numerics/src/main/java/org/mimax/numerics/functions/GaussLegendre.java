package org.mimax.numerics.functions;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.hipparchus.analysis.integration.gauss.GaussIntegrator;
import org.hipparchus.analysis.integration.gauss.GaussIntegratorFactory;

/** A Gauss–Legendre rule on [0, 1]. */
public final class GaussLegendre {
    private final double[] nodes;
    private final double[] weights;

    public GaussLegendre(int count) {
        GaussIntegrator rule = new GaussIntegratorFactory().legendre(count, 0, 1);
        nodes = IntStream.range(0, count).mapToDouble(rule::getPoint).toArray();
        weights = IntStream.range(0, count).mapToDouble(rule::getWeight).toArray();
    }

    public int size() {
        return nodes.length;
    }

    public double node(int index) {
        return nodes[index];
    }

    public double weight(int index) {
        return weights[index];
    }

    /** The mean of a function over an interval, given by its start and its width so that a tiny width keeps its digits. */
    public double mean(DoubleUnaryOperator function, double from, double width) {
        double sum = 0;
        for (int i = 0; i < nodes.length; i++) {
            sum += weights[i] * function.applyAsDouble(from + width * nodes[i]);
        }
        return sum;
    }

    public double integral(DoubleUnaryOperator function, double from, double to) {
        return (to - from) * mean(function, from, to - from);
    }
}
