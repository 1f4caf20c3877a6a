package org.mimax.benchmarks;

import static org.mimax.theory.Mimax.exactCommittee;

import java.util.List;
import java.util.Locale;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.mimax.api.Estimator;
import org.mimax.api.LearningCurve;
import org.mimax.api.View;
import org.mimax.data.InlierRange;
import org.mimax.numerics.Roots;
import org.mimax.simulation.CcaTheory;
import org.mimax.simulation.Learner;
import org.mimax.simulation.Learners;
import org.mimax.simulation.Teachers;

/** What each algorithm needs from a random start: the theory's thresholds, and median errors where there is no theory. */
public final class LearnerThresholds {
    private static final double ERROR = 0.1;
    private static final int TRIALS = 7;

    private LearnerThresholds() {}

    public static void main(String[] args) {
        Teachers perceptrons = Teachers.perceptrons(200, 200);
        Teachers committees = Teachers.of(exactCommittee(3), exactCommittee(3), 60, 60);
        for (Teachers teachers : List.of(perceptrons, committees)) {
            LearningCurve curve = teachers.curve();
            System.out.println(teachers + ": Gibbs " + curve.alphaFor(View.FIRST, ERROR) + ", amp "
                    + curve.fromUninformedStart().alphaFor(View.FIRST, ERROR, Estimator.BAYES));
        }
        System.out.println("cca " + CcaTheory.of(200, 200, 0).pairsFor(View.FIRST, ERROR) / 200);
        DoubleUnaryOperator once = Learners.online().theory(Teachers.perceptrons(1000, 1000), View.FIRST);
        System.out.println(
                "one pass with N = 1000 " + Roots.between(alpha -> once.applyAsDouble(alpha) - ERROR, 1, 100));
        medians("imax", Learners.imax(), perceptrons, 2.5, 3, 3.5, 4, 5, 6, 7, 8);
        medians("imax(3)", Learners.imax(3), committees, 4, 6, 8, 12, 40, 70, 100, 150, 200);
        medians("cca on committees", Learners.cca(), committees, 4, 6, 8, 12, 1000);
    }

    private static void medians(String name, Learner learner, Teachers kind, double... alphas) {
        for (double alpha : alphas) {
            double[] errors = IntStream.range(0, TRIALS)
                    .parallel()
                    .mapToObj(kind::seed)
                    .mapToDouble(teachers -> teachers.error(
                            View.FIRST,
                            learner.fit(teachers.draw((int) (alpha * teachers.inputs(View.FIRST)), 1))
                                    .first()))
                    .toArray();
            System.out.printf(Locale.ROOT, "%s at alpha %.1f: %.3f%n", name, alpha, InlierRange.median(errors));
        }
    }
}
