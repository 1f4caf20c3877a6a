package org.mimax.simulation.learners.amp;

import java.util.Arrays;
import org.mimax.api.internal.Dense;
import org.mimax.data.Products;
import org.mimax.simulation.teachers.Pairs;
import org.mimax.simulation.teachers.Side;
import org.mimax.simulation.teachers.Units;

/** One view's side of message passing: a belief about each weight, and a Gaussian one about each pair's fields. */
final class Beliefs {
    /** The share of a new message that is taken in an update. */
    private static final double DAMPING = 0.7;

    /** Keeps the likelihood of a pair that both views are sure to disagree on from being 0. */
    private static final double LEAST_LIKELIHOOD = 1e-300;

    /** Below this posterior variance, discrete weights are all found. The fields keep it, while the partner goes on. */
    private static final double PERFECT = 1e-6;

    /**
     * A user's classes may have a gap between them. Sharp beliefs would then hang on the few rows in it, and swing. So
     * the fields' variance gains up to this much as the share of rows within half a deviation of the boundary falls from
     * the one below, which is a little under a Gaussian's 0.38.
     */
    private static final double DOUBT_IN_A_GAP = 0.05;

    private static final double NO_GAP = 0.3;

    /** Beliefs about a user's data that are still moving after so many updates are too sharp, and get all of that doubt. */
    private static final int PATIENCE = 120;

    private final double[][] rows;

    /** The transposed rows, which make the product with several vectors fast. */
    private final double[][] columns;

    /** Scales each input to the variance 1/N. */
    private final double[] scales;

    private final Pairs pairs;
    private final boolean ownData;
    private final double fidelity;
    private double doubt;
    private int updates;
    private final OutputChannel channel;
    private final Denoiser denoiser;

    // The weights' messages A and B, and what follows from them.
    private double precision;
    private double[][] drive;
    private Denoiser.Posterior posterior;
    private double growth = 1;

    // For each free vector and pair: the damped score, and the cavity field.
    private double[][] scores;
    private double[][] fields = {};

    /** For each class and pair. */
    private double[][] probabilities = {};

    Beliefs(double[][] rows, Side side, Pairs pairs, double[][] start, double noise) {
        this.rows = rows;
        this.pairs = pairs;
        columns = start.length > 1 ? Dense.transpose(rows) : new double[0][];
        scales = Dense.scaled(Side.inverses(side.deviations()), 1 / Math.sqrt(side.inputs()));
        ownData = pairs.source.isEmpty();
        channel = OutputChannel.of(pairs.classes(), rows.length);
        fidelity =
                Math.min(channel.highestFidelity(), 1 - noise / pairs.classes().chance());
        if (fidelity <= 0) {
            throw new IllegalArgumentException("the assumed noise must be below "
                    + pairs.classes().chance() + " for these classes, but was " + noise);
        }
        doubt = ownData ? doubtFor(Dense.times(rows, Dense.unit(start[0]))) : 0;
        denoiser = channel.denoiser(side, ownData);
        drive = Arrays.stream(start).map(double[]::clone).toArray(double[][]::new);
        posterior = new Denoiser.Posterior(start, 1);
        scores = new double[start.length][rows.length];
        refreshFields();
    }

    private static double doubtFor(double[] fields) {
        double nearBoundary =
                Arrays.stream(fields).filter(field -> Math.abs(field) < 0.5).count() / (double) fields.length;
        return DOUBT_IN_A_GAP * Math.max(0, 1 - nearBoundary / NO_GAP);
    }

    private double fieldVariance() {
        return Math.max(denoiser.isDiscrete() ? PERFECT : 0, posterior.variance) + doubt;
    }

    private void refreshFields() {
        double[][] weights = onInputs(posterior.means);
        fields = weights.length > 1 ? Products.times(weights, columns) : new double[][] {Dense.times(rows, weights[0])};
        double[][] reaction = Products.times(posterior.response, scores);
        for (int k = 0; k < fields.length; k++) {
            Dense.add(fields[k], -1, reaction[k]);
        }
        probabilities = channel.probabilities(fields, fieldVariance());
    }

    private double[][] onInputs(double[][] vectors) {
        return Arrays.stream(vectors)
                .map(vector -> Dense.hadamard(vector, scales))
                .toArray(double[][]::new);
    }

    /** What each class is worth in each pair. A label stands in for the partner. */
    private double[][] worth(Beliefs partner) {
        int unlabelled = rows.length - pairs.labels.length;
        double ofLabel = Math.sqrt(fidelity);
        double[][] worth = new double[probabilities.length][rows.length];
        for (int c = 0; c < worth.length; c++) {
            double[] own = worth[c];
            double[] believed = partner.probabilities[c];
            double share = pairs.classes().shareOf(c);
            for (int i = 0; i < unlabelled; i++) {
                own[i] = (1 - fidelity) + fidelity * believed[i] / share;
            }
            for (int i = unlabelled; i < own.length; i++) {
                own[i] = (1 - ofLabel) + (pairs.labels[i - unlabelled] == c ? ofLabel / share : 0);
            }
        }
        return worth;
    }

    /** Each pair's D = Σ p · worth. */
    private double[] likelihoods(double[][] worth) {
        double[] sums = new double[rows.length];
        for (int c = 0; c < worth.length; c++) {
            Dense.add(sums, 1, Dense.hadamard(probabilities[c], worth[c]));
        }
        Arrays.setAll(sums, i -> Math.max(LEAST_LIKELIHOOD, sums[i]));
        return sums;
    }

    /** The derivative of ln D in this view's fields. */
    private double[][] freshScores(Beliefs partner) {
        double[][] worth = worth(partner);
        double[] likelihoods = likelihoods(worth);
        double[][] fresh = channel.gradient(worth);
        for (double[] own : fresh) {
            Dense.divide(own, likelihoods);
        }
        return fresh;
    }

    /** Takes one damped step, and returns how far the estimate's direction moved. */
    double update(Beliefs partner) {
        double[][] fresh = freshScores(partner);
        double variance = fieldVariance();
        double threshold = channel.threshold();
        double curvature = 0;
        for (int k = 0; k < fresh.length; k++) {
            for (int i = 0; i < rows.length; i++) {
                // The sum of squared scores alone has the same mean, but false fixed points.
                curvature += fresh[k][i] * (fresh[k][i] + (fields[k][i] - threshold) / variance);
                scores[k][i] += DAMPING * (fresh[k][i] - scores[k][i]);
            }
        }
        if (ownData) {
            // Where the views agree less than is assumed, that sum turns negative and the iteration swings.
            curvature = Math.max(curvature, Dense.dot(fresh[0], fresh[0]) * (updates < PATIENCE ? 1 : 0.5));
            doubt = ++updates < PATIENCE ? doubt : DOUBT_IN_A_GAP;
        }
        // With a threshold the sum is often rightly negative, and the length of the weights is held anyway.
        double freshPrecision = (threshold == 0 ? Math.max(0, curvature) : curvature) / (scales.length * fresh.length);
        double[][] pull = onInputs(
                fresh.length > 1 ? Products.times(fresh, rows) : new double[][] {Dense.transposeTimes(rows, fresh[0])});
        for (int k = 0; k < drive.length; k++) {
            for (int j = 0; j < scales.length; j++) {
                drive[k][j] += DAMPING * (pull[k][j] + freshPrecision * posterior.means[k][j] - drive[k][j]);
            }
        }
        precision += DAMPING * (freshPrecision - precision);
        double[] previous = flatEstimate();
        posterior = denoiser.denoise(precision, drive);
        double[] estimate = flatEstimate();
        growth = Dense.dot(estimate, estimate) / Dense.dot(previous, previous);
        refreshFields();
        double[] move = Dense.unit(estimate);
        Dense.add(move, -1, Dense.unit(previous));
        return Math.sqrt(Dense.dot(move, move));
    }

    /** Mixes the free vectors by an orthogonal matrix. */
    void turn(double[][] turn) {
        drive = Products.times(turn, drive);
        scores = Products.times(turn, scores);
        posterior = denoiser.denoise(precision, drive);
        refreshFields();
    }

    private double[] flatEstimate() {
        return Arrays.stream(posterior.means).flatMapToDouble(Arrays::stream).toArray();
    }

    double[][] fields() {
        return fields;
    }

    int[] classes() {
        return Arrays.stream(Dense.transpose(probabilities))
                .mapToInt(Dense::largest)
                .toArray();
    }

    /** The mean of ln D, which tells the better of two fixed points. */
    double evidence(Beliefs partner) {
        return Arrays.stream(likelihoods(worth(partner)))
                .map(StrictMath::log)
                .average()
                .orElse(0);
    }

    /** The posterior means, or the values themselves once discrete weights are all found. */
    double[][] estimate() {
        return isPerfect()
                ? denoiser.denoise(precision / PERFECT, new double[][] {Dense.scaled(drive[0], 1 / PERFECT)}).means
                : posterior.means;
    }

    /** The Bayes vote for an estimate. Only against a threshold does the length of its weights matter; without one it is 1. */
    Units network(double[][] means) {
        double length = channel.threshold() == 0 ? Math.sqrt(meanSquare(means)) : 1;
        return pairs.classes().network(onInputs(means)).mapped(unit -> Dense.scaled(unit, 1 / length));
    }

    /** Whether the estimate still has a direction. */
    boolean isUsable() {
        return meanSquare() > 0 && Double.isFinite(meanSquare());
    }

    boolean isPerfect() {
        return denoiser.isDiscrete() && posterior.variance < PERFECT;
    }

    double meanSquare() {
        return meanSquare(posterior.means);
    }

    private static double meanSquare(double[][] vectors) {
        return Arrays.stream(vectors)
                .mapToDouble(vector -> Dense.dot(vector, vector) / vector.length)
                .average()
                .orElse(0);
    }

    /** The factor by which the last update changed the mean square. */
    double growth() {
        return growth;
    }
}
