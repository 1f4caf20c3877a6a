package org.mimax.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.mimax.api.Estimator;
import org.mimax.api.View;

/**
 * Becker and Hinton's gradient ascent on eq. (1) with soft outputs. The gain rises as it goes: at a high gain from the
 * start, the ascent sticks in the first local maximum.
 */
record Imax(int hiddenUnits) implements Method {
    private static final double[] PERCEPTRON_GAINS = {0.5, 1, 2, 3, 5};
    private static final int STEPS_PER_GAIN = 60;
    private static final int COMMITTEE_STEPS = 600;

    /** The ascent has converged if its last few steps changed the information by less than this many nats. */
    private static final double SETTLED = 2e-3;

    private static final int LAST_STEPS = 5;

    private record Step(double gain, double length) {}

    private List<Step> schedule() {
        if (hiddenUnits == 1) {
            return IntStream.range(0, PERCEPTRON_GAINS.length * STEPS_PER_GAIN)
                    .mapToObj(t -> {
                        double left = 1 - (double) (t % STEPS_PER_GAIN) / STEPS_PER_GAIN;
                        return new Step(PERCEPTRON_GAINS[t / STEPS_PER_GAIN], 0.3 * left * left + 0.002);
                    })
                    .toList();
        }
        return IntStream.range(0, COMMITTEE_STEPS)
                .mapToDouble(t -> 1 - (double) t / COMMITTEE_STEPS)
                .mapToObj(left -> new Step(6 - 5 * left, 0.2 * left * left + 0.004))
                .toList();
    }

    @Override
    public Outcome run(Views views, double noise, UniformRandomProvider random) {
        SoftNetwork first = start(views, View.FIRST, random);
        SoftNetwork second = start(views, View.SECOND, random);
        List<Double> values = new ArrayList<>();
        for (Step step : schedule()) {
            Interruption.check();
            SoftInformation objective = SoftInformation.of(first.outputs(step.gain()), second.outputs(step.gain()));
            first.ascend(objective.gradient(View.FIRST), step.length());
            second.ascend(objective.gradient(View.SECOND), step.length());
            values.add(objective.value());
        }
        List<Double> last = values.subList(values.size() - LAST_STEPS, values.size());
        boolean settled = Collections.max(last) - Collections.min(last) < SETTLED;
        return new Outcome(
                new Weights(first.units(), second.units()),
                settled ? Fit.Status.CONVERGED : Fit.Status.OUT_OF_ITERATIONS);
    }

    /** Random units; on whitened views they share the canonical direction equally, as on the theory's plateau. */
    private SoftNetwork start(Views views, View view, UniformRandomProvider random) {
        double[][] rows = views.rows(view);
        if (rows[0].length < hiddenUnits) {
            throw new IllegalArgumentException("a committee of " + hiddenUnits
                    + " orthonormal units needs as many independent inputs, but a view has " + rows[0].length);
        }
        double[][] units = Randomness.orthonormalRows(random, hiddenUnits, rows[0].length);
        if (views.isWhitened()) {
            reflectSumOnto(units, views.canonical().direction(view));
        }
        return new SoftNetwork(rows, units);
    }

    /** The Householder reflection that takes the direction of the units' sum to a target, and keeps them orthonormal. */
    private static void reflectSumOnto(double[][] units, double[] target) {
        double[] ones = new double[units.length];
        Arrays.fill(ones, 1);
        double[] normal = Dense.unit(Dense.transposeTimes(units, ones));
        Dense.add(normal, -1, target);
        double squared = Dense.dot(normal, normal);
        for (int k = 0; k < units.length && squared > 0; k++) {
            Dense.add(units[k], -2 * Dense.dot(units[k], normal) / squared, normal);
        }
    }

    /** From a random start a committee rarely gets even as far as the plateau. */
    @Override
    public boolean needsWhitening() {
        return hiddenUnits > 1;
    }

    @Override
    public DoubleUnaryOperator theory(Teachers teachers, View view) {
        return Method.curveOf(teachers, view, Estimator.GIBBS);
    }

    @Override
    public String toString() {
        return hiddenUnits == 1 ? "imax" : "imax(" + hiddenUnits + ")";
    }
}
