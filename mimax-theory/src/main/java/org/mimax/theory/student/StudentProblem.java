package org.mimax.theory.student;

import java.util.List;
import org.mimax.api.LearningCurve;
import org.mimax.api.ScalingRegime;
import org.mimax.api.Student;
import org.mimax.api.View;

/**
 * A student on two perceptrons. The views are numbered 0 and 1 here.
 *
 * @param learning the views that learn, which one with true labels does not
 * @param matched the curve of the matched student, which has the Bayes errors
 */
public record StudentProblem(
        Student student, ScalingRegime regime, double noise, List<Integer> learning, LearningCurve matched) {
    double lambda() {
        return 1 - 2 * noise;
    }

    /** A view's inputs, in the unit in which α counts the pairs. */
    double inputs(int view) {
        return regime.entropyWeight(view == 0 ? View.FIRST : View.SECOND);
    }

    boolean isGibbs() {
        return student.beta().isPresent();
    }

    /** The λ for which a Gibbs student's β would be matched. */
    double assumedLambda() {
        return Math.tanh(student.beta().orElseThrow() / 2);
    }

    boolean isCold() {
        return isGibbs() && assumedLambda() > lambda() * (1 + 1e-9);
    }

    boolean isSupervised() {
        return learning.size() == 1;
    }

    boolean isEqual() {
        return !isSupervised()
                && inputs(0) == inputs(1)
                && student.gain(View.FIRST).equals(student.gain(View.SECOND));
    }

    /** Where the matched student starts to learn. */
    double matchedOnset() {
        return Math.pow(Math.PI / 2 / lambda(), 2) * Math.sqrt(inputs(0) * inputs(1));
    }

    double mostInputs() {
        return learning.stream().mapToDouble(this::inputs).max().orElseThrow();
    }
}
