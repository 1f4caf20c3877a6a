package org.mimax.theory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.DoubleStream;
import org.mimax.api.CurvePoint;
import org.mimax.api.LearningCurve;
import org.mimax.api.Student;
import org.mimax.api.Sweep;
import org.mimax.api.View;

/** What the curve of every student that is not matched promises. */
record StudentContract(Student student, double ratio, double noise) {
    private Setting setting(double own) {
        return Cases.setting("perceptron", "perceptron", "per-input", own).noise(noise);
    }

    /** Checks an α, given in units of the matched onset, and those around each transition. */
    void checkAround(double factor) {
        LearningCurve curve = setting(ratio).student(student).curve();
        LearningCurve matched = setting(ratio).curve();
        LearningCurve swapped = setting(1 / ratio).student(student).curve();
        double alpha = factor * matched.transitions().get(0).alpha();
        DoubleStream special =
                curve.transitions().stream().flatMapToDouble(t -> DoubleStream.of(0.98 * t.alpha(), 1.02 * t.alpha()));
        Sweep points = curve.at(DoubleStream.concat(special, DoubleStream.of(0, alpha, 1.1 * alpha))
                .sorted()
                .toArray());
        double tolerance = 3 * Math.max(curve.accuracy(), swapped.accuracy());
        double before = 0.5;
        for (CurvePoint point : points) {
            double error = point.first().error();
            assertThat(Double.isNaN(error)).as("%s", point).isEqualTo(!point.isStable());
            if (!point.isStable()) {
                continue;
            }
            assertThat(point.replicon()).isBetween(0.0, 1.0);
            assertThat(error)
                    .as("%s", point)
                    .isBetween(point.first().bayesError() * (1 - tolerance), before * (1 + tolerance));

            assertThat(curve.at(point.alpha()).first().error()).isEqualTo(error);
            Cases.assertClose(swapped.at(point.alpha() * ratio).second().error(), error, tolerance);
            if (error < 0.5 && point.alpha() >= curve.stableFrom()) {
                Cases.assertClose(
                        curve.at(curve.alphaFor(View.FIRST, error).orElseThrow())
                                .first()
                                .error(),
                        error,
                        tolerance);
            }
            before = error;
        }
    }
}
