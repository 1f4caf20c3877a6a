package org.mimax.examples;

import static org.mimax.theory.Mimax.inPairs;
import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perceptron;

import java.util.Locale;
import org.mimax.api.Estimator;
import org.mimax.api.LearningCurve;
import org.mimax.api.View;

/** How many pairs do perceptrons of 784 and 128 inputs need for 5% error, and what does noise cost? */
public final class HowManyPairs {
    private HowManyPairs() {}

    /**
     * Runs the example.
     *
     * @param args none
     */
    public static void main(String... args) {
        for (double noise : new double[] {0, 0.05, 0.2}) {
            LearningCurve curve = networks(perceptron(), perceptron())
                    .scaling(inPairs(784, 128))
                    .noise(noise)
                    .curve();
            System.out.printf(
                    Locale.ROOT,
                    "noise %.2f: learning starts at %.0f pairs; 5%% error takes %.0f (Gibbs) or %.0f (Bayes)%n",
                    noise,
                    curve.transitions().get(0).alpha(),
                    curve.alphaFor(View.FIRST, 0.05).orElseThrow(),
                    curve.alphaFor(View.FIRST, 0.05, Estimator.BAYES).orElseThrow());
        }
    }
}
