package org.mimax.benchmarks;

import org.apache.commons.math3.analysis.integration.gauss.GaussIntegrator;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegratorFactory;
import org.apache.commons.math3.special.Erf;

/** What a researcher would write for two equal perceptrons: Gauss–Hermite quadrature and fixed-point iteration. */
final class Baseline {
    private static final int NODES = 64;
    private static final int MOST_STEPS = 10_000;

    private final GaussIntegrator rule = new GaussIntegratorFactory().hermite(NODES);

    /** The errors at evenly spaced α, each iteration starting from the previous point. */
    double[] sweep(double from, double to, int count) {
        double[] errors = new double[count];
        double q = 0.5;
        for (int i = 0; i < count; i++) {
            double alpha = from + (to - from) * i / Math.max(1, count - 1);
            double change = 1;
            for (int step = 0; step < MOST_STEPS && change > 1e-10; step++) {
                double conjugate = 2 * alpha * slope(q);
                change = Math.abs(conjugate / (1 + conjugate) - q);
                q = conjugate / (1 + conjugate);
            }
            errors[i] = Math.acos(q) / Math.PI;
        }
        return errors;
    }

    private double slope(double q) {
        double[] means = new double[NODES];
        double[] weights = new double[NODES];
        double[] narrowed = new double[NODES];
        for (int i = 0; i < NODES; i++) {
            double t = Math.sqrt(2 * q / (1 - q)) * rule.getPoint(i);
            means[i] = Math.pow(Erf.erf(t / Math.sqrt(2)), 2);
            weights[i] = rule.getWeight(i) / Math.sqrt(Math.PI);
            narrowed[i] = weights[i] * Math.exp(-t * t);
        }
        double sum = 0;
        for (int i = 0; i < NODES; i++) {
            for (int j = 0; j < NODES; j++) {
                sum += narrowed[i] * weights[j] * means[j] / Math.max(1e-16, 1 - means[i] * means[j]);
            }
        }
        return sum / (Math.PI * (1 - q));
    }
}
