package org.mimax.simulation.learners;

import java.util.Arrays;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.simulation.Fit.Status;
import org.mimax.simulation.Learner;
import org.mimax.simulation.teachers.Pairs;
import org.mimax.simulation.teachers.TeacherEnsemble;
import org.mimax.simulation.teachers.Units;
import org.mimax.simulation.views.PreparedViews;

/** A user's own way to train two perceptrons. */
public record OwnAlgorithm(String name, Learner.Procedure procedure) implements Algorithm {
    /** What a trials file remembers of one. */
    public static OwnAlgorithm named(String name) {
        return new OwnAlgorithm(name, (first, second, seed) -> {
            throw new IllegalStateException("a trials file does not hold the code of the learner " + name);
        });
    }

    /** The user gets copies of the views, in their given order. */
    @Override
    public Outcome run(PreparedViews views, Settings settings) {
        double[][] first = Each.row(views.rows(views.order().indexOf(0)), double[]::clone);
        double[][] second = Each.row(views.rows(views.order().indexOf(1)), double[]::clone);
        int[] inputs = {first[0].length, second[0].length};
        double[][] weights = procedure.weights(first, second, settings.random().nextLong());
        if (!Arrays.equals(Arrays.stream(weights).mapToInt(own -> own.length).toArray(), inputs)) {
            throw new IllegalArgumentException("the learner " + name
                    + " must return two weight vectors, of the lengths " + inputs[0] + " and " + inputs[1]);
        }
        if (Arrays.stream(weights)
                .mapToDouble(own -> Dense.dot(own, own))
                .anyMatch(size -> !(size > 0 && Double.isFinite(size)))) {
            throw new IllegalArgumentException(
                    "the learner " + name + " returned weights that are all 0, or not finite");
        }
        return new Outcome(
                views.each(view -> Units.voting(
                        new double[][] {Dense.unit(weights[views.order().get(view)])}, 0)),
                Status.CONVERGED,
                0);
    }

    @Override
    public boolean fits(TeacherEnsemble teachers) {
        return teachers.hiddenUnits() == 1 && teachers.classes().isBalancedBit() && teachers.labels() == 0;
    }

    @Override
    public Theory theory(TeacherEnsemble teachers) {
        return Theory.NONE;
    }

    @Override
    public double bytes(double pairs, TeacherEnsemble kind) {
        return Algorithm.super.bytes(pairs, kind) + Pairs.bytes(pairs, kind);
    }
}
