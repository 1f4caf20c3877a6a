package org.mimax.simulation.learners;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.mimax.api.Loss;
import org.mimax.api.Student;
import org.mimax.api.View;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Losses;
import org.mimax.numerics.functions.ConjugateGradients;
import org.mimax.simulation.Fit.Status;
import org.mimax.simulation.teachers.Randomness;
import org.mimax.simulation.teachers.TeacherEnsemble;
import org.mimax.simulation.teachers.Units;
import org.mimax.simulation.views.PreparedViews;

/** Minimises a student's loss. The gain is doubled in stages, since at a large one a random start is caught near R = 0. */
public record Training(Student student) implements Algorithm {
    /** At this gain a loss is nearly quadratic, and has one minimum. */
    private static final double FIRST_GAIN = 0.25;

    private static final int MOST_ITERATIONS = 2000;

    /** A stage ends at a step that gains less than this, in the sum over the pairs. The last one goes on for longer. */
    private static final double ROUGHLY = 1e-3;

    private static final double FINELY = 1e-6;

    /** A fresh descent that gains less than so many such steps confirms the minimum. */
    private static final double RESTART = 100;

    /** With a ridge, weights of a smaller gain are 0 but for rounding. */
    private static final double VANISHED = 0.01;

    @Override
    public Outcome run(PreparedViews views, Settings settings) {
        Loss loss = student.loss().orElseThrow();
        List<double[][]> rows = views.each(views::rows);
        double[] gains = views.order().stream()
                .mapToDouble(view ->
                        student.gain(view == 0 ? View.FIRST : View.SECOND).orElse(1))
                .toArray();
        double larger = Math.max(gains[0], gains[1]);
        List<TrainingLoss> stages = new ArrayList<>();
        for (double gain = FIRST_GAIN; gain < larger && !(loss instanceof Losses.Quadratic); gain *= 2) {
            stages.add(new TrainingLoss(loss, rows, Dense.scaled(gains, gain / larger), 0));
        }
        stages.add(new TrainingLoss(loss, rows, gains, 0));
        student.ridge().ifPresent(ridge -> stages.add(new TrainingLoss(loss, rows, new double[0], ridge)));

        TrainingLoss last = stages.get(stages.size() - 1);
        double[] start = Randomness.gaussians(settings.random(), rows.get(0)[0].length + rows.get(1)[0].length);
        double[] weights = start;
        int limit = settings.iterations().orElse(MOST_ITERATIONS);
        int done = 0;
        Status status = Status.CONVERGED;
        for (TrainingLoss stage : stages) {
            double size = Math.min(1, larger * larger);
            double leastGain = size * (stage.equals(last) ? FINELY : ROUGHLY);
            int before = done;
            // A long step can leave one vector far longer than the other, which stalls the descent. So it starts afresh
            // until that gains nothing.
            for (double gained = Double.POSITIVE_INFINITY; gained > RESTART * leastGain && done - before < limit; ) {
                double[] even = stage.hasRidge() && done > before
                        ? weights
                        : Dense.joined(ofUnitSize(stage.part(weights, 0)), ofUnitSize(stage.part(weights, 1)));
                ConjugateGradients found = new ConjugateGradients(
                        own -> stage.value(own) / size,
                        own -> Dense.scaled(stage.gradient(own), 1 / size),
                        even,
                        leastGain / size,
                        limit - (done - before));
                weights = found.point;
                done += found.iterations;
                gained = size * found.gained;
            }
            status = done - before < limit ? Status.CONVERGED : Status.OUT_OF_ITERATIONS;
        }
        boolean vanished = Dense.dot(weights, weights) < VANISHED * VANISHED * weights.length;
        double[] answer = vanished ? start : weights;
        return new Outcome(
                Stream.of(0, 1)
                        .map(view -> Units.voting(new double[][] {Dense.unit(last.part(answer, view))}, 0))
                        .toList(),
                vanished ? Status.NO_SIGNAL : status,
                done);
    }

    private static double[] ofUnitSize(double[] weights) {
        return Dense.scaled(Dense.unit(weights), Math.sqrt(weights.length));
    }

    @Override
    public boolean fits(TeacherEnsemble teachers) {
        return teachers.arePlainPerceptrons();
    }

    @Override
    public Theory theory(TeacherEnsemble teachers) {
        return Theory.ofStudent(teachers.setting().student(student));
    }

    @Override
    public boolean dependsOnBasis() {
        return true;
    }
}
