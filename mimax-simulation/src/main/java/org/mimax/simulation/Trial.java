package org.mimax.simulation;

import java.util.OptionalDouble;
import org.mimax.api.View;

/** The result of one fit to fresh teachers and fresh pairs. */
record Trial(double error1, double error2, Fit.Status status, OptionalDouble logZ) {
    /** It depends on the seed, the number of pairs and its own number alone: not on threads, nor on the other α. */
    static Trial run(Learner learner, Teachers kind, long seed, int pairs, int number) {
        long key = Randomness.TRIAL.stream(seed, pairs, number).nextLong();
        Teachers teachers = kind.seed(key);
        Fit fit = learner.seed(key).noise(teachers.noiseLevel()).fit(teachers.draw(pairs, key));
        return new Trial(
                meanError(teachers, fit, View.FIRST), meanError(teachers, fit, View.SECOND), fit.status(), fit.logZ());
    }

    private static double meanError(Teachers teachers, Fit fit, View view) {
        return fit.samples().stream()
                .mapToDouble(students -> teachers.error(view, students.get(view)))
                .average()
                .orElseThrow();
    }

    double error(View view) {
        return switch (view) {
            case FIRST -> error1;
            case SECOND -> error2;
        };
    }
}
