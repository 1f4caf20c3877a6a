package org.mimax.simulation.amp;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.data.Products;
import org.mimax.simulation.teachers.Classes;
import org.mimax.simulation.teachers.Side;
import org.mimax.simulation.teachers.Units;

/** One view's side of message passing: a belief about each weight, and a Gaussian one about each pair's fields. */
public final class Beliefs {

    /** Keeps the likelihood of a pair that both views are sure to disagree on from being 0. */
    private static final double LEAST_LIKELIHOOD = 1e-300;

    /** Below this posterior variance, discrete weights are all found. The fields keep it, while the partner goes on. */
    private static final double PERFECT = 1e-6;

    private final double[][] rows;

    /** The transposed rows, which make the product with several vectors fast. */
    private final double[][] columns;

    /** Scales each input to the variance 1/N. */
    private final double[] scales;

    final OutputChannel channel;
    private final Denoiser denoiser;

    // The weights' messages A and B, and what follows from them.
    private double[][] precision;
    private double[][] drive;
    private Denoiser.Posterior posterior;

    /** The factor by which the last update changed the mean square. */
    double growth = 1;

    // For each vector and pair: the damped score, and the cavity field.
    private double[][] scores;
    double[][] fields = {};

    /** For each class and pair. */
    double[][] probabilities = {};

    public Beliefs(double[][] rows, Side side, OutputChannel channel, Denoiser.Posterior start) {
        this.channel = channel;
        this.rows = rows;
        columns = channel.vectors() > 1 ? Dense.transpose(rows) : new double[0][];
        scales = Dense.scaled(Side.inverses(side.deviations()), 1 / Math.sqrt(side.inputs()));
        denoiser = channel.denoiser(side);
        precision = Products.diagonal(channel.vectors(), 0);
        drive = Each.row(start.means, double[]::clone);
        posterior = start;
        scores = new double[channel.vectors()][rows.length];
        refreshFields();
    }

    private double[][] fieldCovariance() {
        return isPerfect() ? Products.diagonal(channel.vectors(), PERFECT) : posterior.covariance;
    }

    private void refreshFields() {
        double[][] weights = onInputs(posterior.means);
        fields = weights.length > 1 ? Products.times(weights, columns) : new double[][] {Dense.times(rows, weights[0])};
        add(fields, -1, Products.times(posterior.response, scores));
        probabilities = channel.probabilities(fields, fieldCovariance());
    }

    private double[][] onInputs(double[][] vectors) {
        return Each.row(vectors, vector -> Dense.hadamard(vector, scales));
    }

    /** The incoming message: the likelihood of each class in each pair. */
    double[][] message(List<IncomingMessage> senders) {
        double[][] message = new double[probabilities.length][rows.length];
        for (int c = 0; c < message.length; c++) {
            Arrays.fill(message[c], 1);
            for (IncomingMessage sender : senders) {
                sender.weigh(c, message[c]);
            }
        }
        return message;
    }

    /** Each pair's D = Σ p · message. */
    private double[] likelihoods(double[][] message) {
        double[] sums = new double[rows.length];
        for (int c = 0; c < message.length; c++) {
            Dense.add(sums, 1, Dense.hadamard(probabilities[c], message[c]));
        }
        Arrays.setAll(sums, i -> Math.max(LEAST_LIKELIHOOD, sums[i]));
        return sums;
    }

    /** The cavity update. It takes a share of one step, and returns how far the estimate's direction moved. */
    double update(double[][] message, double share) {
        double[] likelihoods = likelihoods(message);
        double[][] fresh = channel.gradient(message);
        // The scores g are the derivatives of ln D in this view's fields.
        Arrays.stream(fresh).forEach(own -> Dense.divide(own, likelihoods));
        return update(fresh, channel.precision(fresh, fields, fieldCovariance(), scales.length), share);
    }

    /**
     * The update where the teachers' fields are jointly Gaussian. The partner's belief then predicts this view's field, with a variance that is
     * less than the prior's, so the scores are linear.
     */
    double update(Beliefs partner, double rho, double share) {
        double variance = fieldCovariance()[0][0];
        double explained = rho * rho * (1 - partner.fieldCovariance()[0][0]);
        double determinant = 1 - explained * (1 - variance);
        double[] fresh = Dense.scaled(partner.fields[0], rho / determinant);
        Dense.add(fresh, -explained / determinant, fields[0]);
        return update(
                new double[][] {fresh},
                new double[][] {{explained / determinant * rows.length / scales.length}},
                share);
    }

    private double update(double[][] fresh, double[][] freshPrecision, double share) {
        double[][] freshDrive = onInputs(
                fresh.length > 1 ? Products.times(fresh, rows) : new double[][] {Dense.transposeTimes(rows, fresh[0])});
        add(freshDrive, 1, Products.times(freshPrecision, posterior.means));
        damp(scores, fresh, share);
        damp(drive, freshDrive, share);
        damp(precision, freshPrecision, share);
        double[] previous = flatEstimate();
        posterior = denoiser.denoise(precision, drive);
        double[] estimate = flatEstimate();
        growth = Dense.dot(estimate, estimate) / Dense.dot(previous, previous);
        refreshFields();
        double[] move = Dense.unit(estimate);
        Dense.add(move, -1, Dense.unit(previous));
        return Math.sqrt(Dense.dot(move, move));
    }

    /** Moves old messages towards fresh ones, which it uses up. */
    private static void damp(double[][] old, double[][] fresh, double share) {
        add(fresh, -1, old);
        add(old, share, fresh);
    }

    private static void add(double[][] target, double factor, double[][] rows) {
        IntStream.range(0, target.length).forEach(k -> Dense.add(target[k], factor, rows[k]));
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

    int[] classes() {
        return Arrays.stream(Dense.transpose(probabilities))
                .mapToInt(Dense::largest)
                .toArray();
    }

    /** The mean of ln D, which tells the better of two fixed points. */
    double evidence(List<IncomingMessage> senders) {
        return Arrays.stream(likelihoods(message(senders)))
                .map(StrictMath::log)
                .average()
                .orElse(0);
    }

    /** The Bayes-optimal estimator. Only against a threshold does the length of its weights matter; without one it is 1. */
    Units network(Classes classes) {
        double[][] means = posterior.means;
        if (isPerfect()) {
            // Discrete weights that are all found take their very values.
            double[][] sharp = {{precision[0][0] / PERFECT}};
            means = denoiser.denoise(sharp, new double[][] {Dense.scaled(drive[0], 1 / PERFECT)}).means;
        }
        double length = channel.threshold() == 0 ? Math.sqrt(meanSquare(means)) : 1;
        return classes.network(onInputs(means)).scaled(1 / length);
    }

    /** Whether the estimate still has a direction. */
    boolean isUsable() {
        return meanSquare() > 0 && Double.isFinite(meanSquare());
    }

    boolean isPerfect() {
        return denoiser.isDiscrete() && posterior.covariance[0][0] < PERFECT;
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
}
