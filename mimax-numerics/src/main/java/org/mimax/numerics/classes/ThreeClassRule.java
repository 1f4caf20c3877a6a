package org.mimax.numerics.classes;

import org.mimax.numerics.functions.GaussLegendre;
import org.mimax.numerics.functions.Normal;

/** Gauss–Legendre in the two gaps between three sorted fields, summed over the six relabellings. */
final class ThreeClassRule implements ClassRule {
    private static final GaussLegendre RULE = new GaussLegendre(19);

    /** The density of a gap between standard normals has vanished by this distance. */
    private static final double WIDEST_GAP = 8;

    @Override
    public int degree() {
        return 18;
    }

    @Override
    public Nodes nodes(double deviation) {
        // The smaller of the two reaches, without a corner.
        double reach = Math.pow(Math.pow(WIDEST_GAP, -6) + Math.pow(deviation / (CERTAIN_GAP + 0.5), 6), -1.0 / 6);
        int count = RULE.size();
        double[][] probabilities = new double[count * (count + 1)][3];
        double[] weights = new double[probabilities.length];
        LargestField largest = new LargestField(3);
        for (int i = 0, node = 0; i < count; i++) {
            double a = reach * RULE.node(i);
            // The gaps a and b have the density (√3/π) exp(−(a² + ab + b²)/3).
            double ofFirst = reach * RULE.weight(i) * Math.sqrt(3) / Math.PI * Math.exp(-a * a / 4);
            for (int j = 0; j <= count; j++, node++) {
                double b = j < count ? reach * RULE.node(j) : Double.POSITIVE_INFINITY;
                weights[node] = ofFirst
                        * (j < count
                                ? reach * RULE.weight(j) * Math.exp(-(b + a / 2) * (b + a / 2) / 3)
                                : Math.sqrt(3 * Math.PI) * Normal.above((reach + a / 2) / Math.sqrt(1.5)));
                largest.probabilities(new double[] {0, -deviation * a, -deviation * (a + b)}, probabilities[node]);
            }
        }
        return new Nodes(probabilities, weights);
    }

    @Override
    public double sumOverPairs(Nodes one, Nodes two, double lambda) {
        double total = 0;
        for (int i = 0; i < one.weights.length; i++) {
            double a = lambda * (3 * one.probabilities[i][0] - 1);
            double b = lambda * (3 * one.probabilities[i][1] - 1);
            double c = -a - b;
            double sum = 0;
            for (int j = 0; j < two.weights.length; j++) {
                // Pairs this light add nothing.
                if (one.weights[i] * two.weights[j] > 1e-15) {
                    double[] p = two.probabilities[j];
                    sum += two.weights[j]
                            * (bothOrders(a * p[0], b, c, p)
                                    + bothOrders(b * p[0], a, c, p)
                                    + bothOrders(c * p[0], a, b, p));
                }
            }
            total += one.weights[i] * sum / 6;
        }
        return total;
    }

    private static double bothOrders(double first, double b, double c, double[] p) {
        return Divergence.of(first + b * p[1] + c * p[2]) + Divergence.of(first + c * p[1] + b * p[2]);
    }
}
