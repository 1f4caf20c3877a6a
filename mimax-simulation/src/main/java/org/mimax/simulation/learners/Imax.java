package org.mimax.simulation.learners;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.mimax.api.Estimator;
import org.mimax.api.View;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Interruption;
import org.mimax.data.Memory;
import org.mimax.simulation.Fit.Status;
import org.mimax.simulation.teachers.Classes;
import org.mimax.simulation.teachers.Randomness;
import org.mimax.simulation.teachers.TeacherEnsemble;
import org.mimax.simulation.teachers.Units;
import org.mimax.simulation.views.PreparedViews;

/**
 * Becker and Hinton's gradient ascent on eq. (1) with soft outputs. The gain rises as it goes: at a high gain from the
 * start, the ascent sticks in the first local maximum.
 *
 * @param agreement whether it maximises the plain agreement instead
 */
public record Imax(int hiddenUnits, boolean agreement, boolean orthonormal) implements Algorithm {
    private static final double[] PERCEPTRON_GAINS = {0.5, 1, 2, 3, 5};
    private static final double[] SOFTMAX_GAINS = {1, 2, 3, 5};
    private static final int STEPS_PER_GAIN = 60;
    private static final int COMMITTEE_STEPS = 600;

    /** The ascent has converged if its last few steps changed the objective by less than this, for each free vector. */
    private static final double SETTLED = 2e-3;

    private static final int LAST_STEPS = 5;

    private record Step(double gain, double length) {}

    private record Ascent(List<Units> networks, double value, Status status) {}

    /** The whole rise of the gain, in the usual number of steps or in the given one. */
    private List<Step> schedule(Classes classes, OptionalInt iterations) {
        if (hiddenUnits > 1) {
            int steps = iterations.orElse(COMMITTEE_STEPS);
            return IntStream.range(0, steps)
                    .mapToDouble(t -> 1 - (double) t / steps)
                    .mapToObj(left -> new Step(6 - 5 * left, 0.2 * left * left + 0.004))
                    .toList();
        }
        double[] gains = classes.count() > 2 ? SOFTMAX_GAINS : PERCEPTRON_GAINS;
        int steps = iterations.orElse(gains.length * STEPS_PER_GAIN);
        return IntStream.range(0, steps)
                .mapToObj(t -> {
                    double left = 1 - (double) (t * gains.length % steps) / steps;
                    return new Step(gains[t * gains.length / steps], 0.3 * left * left + 0.002);
                })
                .toList();
    }

    @Override
    public Outcome run(PreparedViews views, Settings settings) {
        Classes classes = views.pairs().classes();
        List<Step> schedule = schedule(classes, settings.iterations());
        Ascent best = ascend(views, views.each(view -> start(views, view, settings.random())), schedule);
        if (classes.threshold() != 0) {
            // With a threshold, each negated teacher is a local maximum too. The right two have correlated fields.
            List<Units> found = best.networks();
            List<double[]> fields = views.each(view -> Dense.times(views.rows(view), found.get(view).weights[0]));
            List<Double> signs = views.each(view -> Math.copySign(1, Dense.dot(fields.get(0), fields.get(view))));
            best = DoubleStream.of(1, -1)
                    .mapToObj(sign -> views.each(view -> found.get(view).scaled(sign * signs.get(view))))
                    .map(networks -> ascend(views, networks, schedule))
                    .max(Comparator.comparingDouble(Ascent::value))
                    .orElseThrow();
        }
        return new Outcome(best.networks(), best.status(), schedule.size());
    }

    private Ascent ascend(PreparedViews views, List<Units> networks, List<Step> schedule) {
        SoftNetwork first = new SoftNetwork(views.rows(0), networks.get(0), orthonormal);
        SoftNetwork second = new SoftNetwork(views.rows(1), networks.get(1), orthonormal);
        List<Double> values = new ArrayList<>();
        for (Step step : schedule) {
            Interruption.check();
            SoftObjective objective = new SoftObjective(
                    SoftObjective.probabilities(first.outputs(step.gain())),
                    SoftObjective.probabilities(second.outputs(step.gain())),
                    agreement);
            first.ascend(objective.gradient(View.FIRST), step.length());
            second.ascend(objective.gradient(View.SECOND), step.length());
            values.add(objective.value());
        }
        List<Double> last = values.subList(Math.max(0, values.size() - LAST_STEPS), values.size());
        boolean settled = last.size() == LAST_STEPS
                && Collections.max(last) - Collections.min(last)
                        < SETTLED * views.pairs().classes().freeVectors();
        return new Ascent(networks, Collections.max(last), settled ? Status.CONVERGED : Status.OUT_OF_ITERATIONS);
    }

    /** Random units; on whitened views they share the canonical direction equally, as on the theory's plateau. */
    private Units start(PreparedViews views, int view, UniformRandomProvider random) {
        Classes classes = views.pairs().classes();
        int inputs = views.rows(view)[0].length;
        int count = views.isKnown(view) ? 1 : hiddenUnits;
        views.checkRoom(view, count);
        if (classes.count() > 2) {
            return Units.competing(Randomness.orthonormalRows(random, classes.count(), inputs));
        }
        double[][] units = Randomness.orthonormalRows(random, count, inputs);
        views.analysis()
                .ifPresent(analysis -> reflectSumOnto(units, analysis.pairs.directions(view)[0]));
        return Units.voting(units, classes.threshold());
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

    @Override
    public boolean fits(TeacherEnsemble teachers) {
        return teachers.hiddenUnits() == hiddenUnits;
    }

    /** From a random start a committee rarely gets even as far as the plateau. */
    @Override
    public boolean needsWhitening() {
        return hiddenUnits > 1;
    }

    @Override
    public boolean dependsOnBasis() {
        return hiddenUnits > 1;
    }

    @Override
    public double bytes(double pairs, TeacherEnsemble kind) {
        int classes = kind.classes().count();
        return Algorithm.vectors(pairs, kind, Math.max(hiddenUnits, classes))
                + (classes > 2 ? Memory.ofMatrix(kind.inputs(), pairs) : 0);
    }

    /** It uses neither a prior nor labels, so a curve that does is no guide to it. */
    @Override
    public Theory theory(TeacherEnsemble teachers) {
        boolean plain = teachers.sides().stream().allMatch(side -> side.prior().isGaussian() && side.isWhite());
        return plain && teachers.labels() == 0 ? Theory.of(teachers.setting().curve(), Estimator.GIBBS) : Theory.NONE;
    }
}
