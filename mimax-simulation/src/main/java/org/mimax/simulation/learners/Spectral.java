package org.mimax.simulation.learners;

import org.mimax.api.Loss;
import org.mimax.api.Student;
import org.mimax.simulation.teachers.TeacherEnsemble;
import org.mimax.simulation.views.PreparedViews;

/** The quadratic loss whose b is the correlation of the teachers' fields, 2λ/π, with the gains in the ratio (N₁/N₂)^¼. It starts to learn at the matched student's onset. */
public record Spectral() implements Algorithm {
    private static Training training(TeacherEnsemble teachers, double noise) {
        double factor =
                Math.pow((double) teachers.first().inputs() / teachers.second().inputs(), 0.125);
        return new Training(Student.atGains(
                Loss.quadratic(teachers.correlation() > 0 ? teachers.correlation() : 2 * (1 - 2 * noise) / Math.PI),
                1 / factor,
                factor));
    }

    @Override
    public Outcome run(PreparedViews views, Settings settings) {
        return training(views.pairs().kind, settings.noise()).run(views, settings);
    }

    @Override
    public boolean fits(TeacherEnsemble teachers) {
        return teachers.arePlainPerceptrons();
    }

    @Override
    public Theory theory(TeacherEnsemble teachers) {
        return training(teachers, teachers.noise()).theory(teachers);
    }

    @Override
    public boolean dependsOnBasis() {
        return true;
    }
}
