package org.mimax.simulation;

import org.apache.commons.numbers.gamma.Erfc;

/** One view's side of message passing: a Gaussian belief about each weight, and about each pair's field. */
final class Beliefs {
    /** The share of a new message that is taken in an update. */
    private static final double DAMPING = 0.7;

    /** Keeps the likelihood of a pair that both views are sure to disagree on from being 0. */
    private static final double LEAST_LIKELIHOOD = 1e-300;

    private final double[][] rows;

    /** Scales the rows to entries of variance 1/N. */
    private final double scale;

    private final double noise;

    // The weights' messages A and B, their mean a and variance V.
    private double precision;
    private final double[] drive;
    private double[] estimate;
    private double variance = 1;
    private double growth = 1;

    // For each pair: the damped score, the cavity field, and the probability that the field has the other sign.
    private final double[] scores;
    private final double[] fields;
    private final double[] doubts;

    Beliefs(double[][] rows, double[] start, double noise) {
        this.rows = rows;
        this.noise = noise;
        scale = 1 / Math.sqrt(start.length);
        drive = start.clone();
        estimate = start;
        scores = new double[rows.length];
        fields = new double[rows.length];
        doubts = new double[rows.length];
        refreshFields();
    }

    private void refreshFields() {
        double[] products = Dense.times(rows, estimate);
        double width = Math.sqrt(2 * variance);
        for (int i = 0; i < fields.length; i++) {
            fields[i] = scale * products[i] - variance * scores[i];
            doubts[i] = Erfc.value(Math.abs(fields[i]) / width) / 2;
        }
    }

    /** Twice the probability of a pair under both beliefs: D = 1 + λ m₁ m₂, free of cancellation. */
    double likelihood(int pair, Beliefs partner) {
        double own = doubts[pair];
        double other = partner.doubts[pair];
        boolean sameSign = (fields[pair] > 0) == (partner.fields[pair] > 0);
        double agreement = sameSign ? own * other + (1 - own) * (1 - other) : own * (1 - other) + other * (1 - own);
        return Math.max(LEAST_LIKELIHOOD, 2 * noise + 2 * (1 - 2 * noise) * agreement);
    }

    /** The derivative of ln D in this view's field. */
    double score(int pair, Beliefs partner) {
        double partnerMean = Math.copySign(1 - 2 * partner.doubts[pair], partner.fields[pair]);
        double density =
                StrictMath.exp(-fields[pair] * fields[pair] / (2 * variance)) / Math.sqrt(2 * Math.PI * variance);
        return (1 - 2 * noise) * partnerMean * 2 * density / likelihood(pair, partner);
    }

    /** Takes one damped step, and returns how far the estimate's direction moved. */
    double update(Beliefs partner) {
        double[] fresh = new double[rows.length];
        double curvature = 0;
        for (int i = 0; i < fresh.length; i++) {
            fresh[i] = score(i, partner);
            // The sum of squared scores alone has the same mean, but false fixed points.
            curvature += fresh[i] * (fresh[i] + fields[i] / variance);
            scores[i] += DAMPING * (fresh[i] - scores[i]);
        }
        double freshPrecision = Math.max(0, curvature) / drive.length;
        double[] pull = Dense.transposeTimes(rows, fresh);
        for (int j = 0; j < drive.length; j++) {
            drive[j] += DAMPING * (scale * pull[j] + freshPrecision * estimate[j] - drive[j]);
        }
        precision += DAMPING * (freshPrecision - precision);
        variance = 1 / (1 + precision);
        double[] previous = estimate;
        estimate = Dense.scaled(drive, variance);
        growth = Dense.dot(estimate, estimate) / Dense.dot(previous, previous);
        refreshFields();
        double[] move = Dense.unit(estimate);
        Dense.add(move, -1, Dense.unit(previous));
        return Math.sqrt(Dense.dot(move, move));
    }

    double[] estimate() {
        return estimate;
    }

    double meanSquare() {
        return Dense.dot(estimate, estimate) / estimate.length;
    }

    /** The factor by which the last update changed the mean square. */
    double growth() {
        return growth;
    }
}
