package org.mimax.numerics.classes;

import java.util.stream.IntStream;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.LUDecomposition;
import org.hipparchus.linear.MatrixUtils;

/**
 * Control variates for a sum over pairs of nodes. Let x = Σ (p p′)ʳ over the classes, for r = 1, 0.8 and 0.6. Over all
 * pairs and relabellings, the means of x, x², x³ and x⁴ are products of one view's power sums, and so known exactly. The
 * integrand is regressed on these twelve in a sample of pairs, and the exact mean of the fit is the answer.
 */
final class OverlapMoments {
    private static final double[] POWERS = {1, 0.8, 0.6};
    private static final int ORDERS = 4;
    private static final int FEATURES = 1 + POWERS.length * ORDERS;

    /** For each partition of 1, 2, 3 and 4: what it partitions, its number of parts, and the ways to choose them. */
    private static final int[][] PARTITIONS = {
        {1, 1, 1}, {2, 1, 1}, {2, 2, 1}, {3, 1, 1}, {3, 2, 3}, {3, 3, 1}, {4, 1, 1}, {4, 2, 4}, {4, 2, 3}, {4, 3, 6},
        {4, 4, 1}
    };

    /** The features are nearly collinear at small overlaps. */
    private static final double RIDGE = 1e-9;

    /** The normal equations need fewer pairs than the means do. */
    private static final int THINNING = 8;

    private final int classes;

    /** pʳ for each node, class and power, in that order. */
    private final double[] powers;

    /** For each power and partition, the mean of the sum over distinct classes of products of pʳ. */
    private final double[][] sums = new double[POWERS.length][PARTITIONS.length];

    OverlapMoments(ClassRule.Nodes nodes) {
        classes = nodes.probabilities[0].length;
        powers = new double[nodes.weights.length * classes * POWERS.length];
        double total = 1 - nodes.certain();
        for (int i = 0; i < nodes.weights.length; i++) {
            for (int r = 0; r < POWERS.length; r++) {
                double[] s = new double[ORDERS + 1];
                for (int c = 0; c < classes; c++) {
                    double p = nodes.probabilities[i][c];
                    double a = r == 0 ? p : Math.exp(POWERS[r] * Math.log(p));
                    powers[(i * classes + c) * POWERS.length + r] = a;
                    s[1] += a;
                    s[2] += a * a;
                    s[3] += a * a * a;
                    s[4] += a * a * a * a;
                }
                double[] distinct = overDistinctClasses(s[1], s[2], s[3], s[4]);
                for (int k = 0; k < distinct.length; k++) {
                    sums[r][k] += nodes.weights[i] / total * distinct[k];
                }
            }
        }
    }

    private static double[] overDistinctClasses(double a, double b, double c, double d) {
        return new double[] {
            a,
            b,
            a * a - b,
            c,
            a * b - c,
            a * a * a - 3 * a * b + 2 * c,
            d,
            a * c - d,
            b * b - d,
            a * a * b - 2 * a * c - b * b + 2 * d,
            a * a * a * a - 6 * a * a * b + 3 * b * b + 8 * a * c - 6 * d
        };
    }

    Regression against(OverlapMoments partner) {
        return new Regression(partner);
    }

    final class Regression {
        private final double[] partnerPowers;
        private final double[] centres = new double[POWERS.length];
        private final double[] scales = new double[POWERS.length];
        private final double[] exact = new double[FEATURES];

        /** The standardised features of one pair, and then the integrand. */
        private final double[] features = new double[FEATURES + 1];

        private final double[] totals = new double[FEATURES + 1];
        private final double[][] normal = new double[FEATURES][FEATURES + 1];

        private Regression(OverlapMoments partner) {
            partnerPowers = partner.powers;
            exact[0] = features[0] = 1;
            for (int r = 0; r < POWERS.length; r++) {
                double[] raw = new double[ORDERS + 1];
                for (int k = 0; k < PARTITIONS.length; k++) {
                    double placings = IntStream.range(0, PARTITIONS[k][1])
                            .map(i -> classes - i)
                            .reduce(1, (a, b) -> a * b);
                    raw[PARTITIONS[k][0]] += PARTITIONS[k][2] * sums[r][k] * partner.sums[r][k] / placings;
                }
                double mean = raw[1];
                centres[r] = mean;
                scales[r] = 1 / Math.sqrt(raw[2] - mean * mean);
                exact[ORDERS * r + 2] = 1;
                exact[ORDERS * r + 3] = (raw[3] - mean * (3 * raw[2] - 2 * mean * mean)) * Math.pow(scales[r], 3);
                exact[ORDERS * r + 4] =
                        (raw[4] - mean * (4 * raw[3] - mean * (6 * raw[2] - 3 * mean * mean))) * Math.pow(scales[r], 4);
            }
        }

        void add(int node, int partner, byte[] relabelling, double weight, double lambda) {
            double x0 = 0;
            double x1 = 0;
            double x2 = 0;
            for (int c = 0; c < classes; c++) {
                int own = (node * classes + c) * POWERS.length;
                int other = (partner * classes + relabelling[c]) * POWERS.length;
                x0 += powers[own] * partnerPowers[other];
                x1 += powers[own + 1] * partnerPowers[other + 1];
                x2 += powers[own + 2] * partnerPowers[other + 2];
            }
            setFeatures(0, x0);
            setFeatures(1, x1);
            setFeatures(2, x2);
            features[FEATURES] = Divergence.of(lambda * (classes * x0 - 1));
            for (int a = 0; a <= FEATURES; a++) {
                totals[a] += weight * features[a];
            }
            for (int a = 0; a < FEATURES && node % THINNING == 0; a++) {
                double factor = weight * features[a];
                for (int b = a; b <= FEATURES; b++) {
                    normal[a][b] += factor * features[b];
                }
            }
        }

        private void setFeatures(int power, double x) {
            double t = (x - centres[power]) * scales[power];
            features[ORDERS * power + 1] = t;
            features[ORDERS * power + 2] = t * t;
            features[ORDERS * power + 3] = t * t * t;
            features[ORDERS * power + 4] = t * t * t * t;
        }

        /** The mean of the integrand over all pairs and relabellings. */
        double mean() {
            double[][] matrix = new double[FEATURES][FEATURES];
            double[] right = new double[FEATURES];
            for (int a = 0; a < FEATURES; a++) {
                for (int b = a; b < FEATURES; b++) {
                    matrix[a][b] = matrix[b][a] = normal[a][b] / normal[0][0] * (a == b ? 1 + RIDGE : 1);
                }
                right[a] = normal[a][FEATURES] / normal[0][0];
            }
            double[] fit = new LUDecomposition(MatrixUtils.createRealMatrix(matrix), 0)
                    .getSolver()
                    .solve(new ArrayRealVector(right))
                    .toArray();
            double mean = totals[FEATURES] / totals[0];
            for (int a = 0; a < FEATURES; a++) {
                mean += fit[a] * (exact[a] - totals[a] / totals[0]);
            }
            return mean;
        }
    }
}
