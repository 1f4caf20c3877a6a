package org.mimax.simulation;

import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mimax.api.Range;
import org.mimax.simulation.amp.MessagePassing;
import org.mimax.simulation.learners.Cca;
import org.mimax.simulation.learners.Gibbs;
import org.mimax.simulation.learners.Imax;

/**
 * The entry point for learning: four learners, each a {@link Learner}. All are extensions of the paper,
 * which has no simulations.
 *
 * <pre>{@code
 * var fit = Learners.amp().seed(1).fit(PairedData.of(first, second));
 * int label = fit.first().output(row);
 * }</pre>
 */
public final class Learners {
    /** Assuming too little noise costs far more than assuming too much, and real views do disagree. */
    private static final double CAUTIOUS_NOISE = 0.05;

    private Learners() {}

    /**
     * Approximate message passing for two perceptrons: the one to try first on your own data. It reaches the Bayes curve of the uninformed start, with the prior, the classes and the labels of drawn pairs.
     * Unless told otherwise it assumes a noise of 0.05.
     *
     * @return the learner
     */
    public static Learner amp() {
        return new Learner(new MessagePassing(), 0, CAUTIOUS_NOISE);
    }

    /** {@return canonical correlation analysis, the linear baseline; it is compared with {@link CcaTheory}} */
    public static Learner cca() {
        return new Learner(new Cca(), 0, 0);
    }

    /** {@return Becker and Hinton's gradient ascent on eq. (1) for two perceptrons; the Gibbs curve is only a guide to it} */
    public static Learner imax() {
        return new Learner(new Imax(1, false, true), 0, 0);
    }

    /**
     * Becker and Hinton's gradient ascent for two committees with orthonormal units.
     *
     * @param hiddenUnits K, odd and at least 3
     * @return the learner
     */
    public static Learner imax(int hiddenUnits) {
        return new Learner(new Imax(Teachers.checkCommittee(hiddenUnits), false, true), 0, 0);
    }

    /**
     * The paper's student, eq. (3), for two perceptrons, by population annealing. It also estimates ln Z, and is compared
     * with the Gibbs curve. Its effort grows with the size, and it equilibrates up to a few dozen inputs. Unless told
     * otherwise it assumes no noise, which means zero temperature.
     *
     * @return the learner
     */
    public static Learner gibbs() {
        return new Learner(new Gibbs(Optional.empty()), 0, 0);
    }

    /**
     * As {@link #gibbs()}, with an effort of your choice.
     *
     * @param population how many students are annealed together, from 10 to 10⁷
     * @param sweeps Metropolis sweeps at each temperature, from 1 to 10⁶
     * @return the learner
     */
    public static Learner gibbs(int population, int sweeps) {
        Gibbs.Effort effort = new Gibbs.Effort(
                Range.of("population", 10, 1e7).check(population),
                Range.of("sweeps", 1, 1e6).check(sweeps));
        return new Learner(new Gibbs(Optional.of(effort)), 0, 0);
    }

    /** The learner that a trials file names, from its {@link Learner#description()}. */
    static Learner described(String text) {
        Matcher parts = Pattern.compile(
                        "(amp|cca|gibbs|imax)(?:\\((\\d+)(?:, (\\d+))?\\))?( of the agreement)?( with free weights)?(?: of at most (\\d+) iterations)?")
                .matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException("there is no learner '" + text + "'");
        }
        IntUnaryOperator number = group -> Integer.parseInt(parts.group(group));
        Learner learner = switch (parts.group(1)) {
            case "amp" -> amp();
            case "cca" -> cca();
            case "gibbs" -> parts.group(3) == null ? gibbs() : gibbs(number.applyAsInt(2), number.applyAsInt(3));
            default ->
                new Learner(
                        new Imax(
                                parts.group(2) == null ? 1 : number.applyAsInt(2),
                                parts.group(4) != null,
                                parts.group(5) == null),
                        0,
                        0);
        };
        return parts.group(6) == null ? learner : learner.maxIterations(number.applyAsInt(6));
    }
}
