package org.mimax.numerics.classes;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/** A quadrature rule for the class probabilities of two students with m equally likely classes. */
interface ClassRule {
    /** Where the two largest fields are further apart than this, the class is certain to 10⁻⁹. */
    double CERTAIN_GAP = 8.5;

    /** One student's probabilities in falling order, and their weights. What is left of 1 belongs to a certain class. */
    final class Nodes {
        final double[][] probabilities;
        final double[] weights;

        Nodes(double[][] probabilities, double[] weights) {
            this.probabilities = probabilities;
            this.weights = weights;
        }

        double certain() {
            return 1 - Arrays.stream(weights).sum();
        }

        /** The weighted sum of a function of one probability, averaged over the classes. */
        double sum(DoubleUnaryOperator function) {
            double sum = 0;
            for (int i = 0; i < weights.length; i++) {
                for (double probability : probabilities[i]) {
                    sum += weights[i] * function.applyAsDouble(probability) / probabilities[i].length;
                }
            }
            return sum;
        }
    }

    /** The degree of the table that the rule is good enough for. */
    int degree();

    /** The nodes for fields of a given deviation Q = √(q/(1 − q)), which is finite. They move smoothly with it. */
    Nodes nodes(double deviation);

    /** The weighted sum of the integrand over all pairs of nodes, averaged over the relabellings of the classes. */
    double sumOverPairs(Nodes one, Nodes two, double lambda);
}
