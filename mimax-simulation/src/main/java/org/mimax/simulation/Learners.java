package org.mimax.simulation;

import org.mimax.api.Range;

/**
 * The entry point for learning: four learners behind one interface, {@link Learner}. All are extensions of the paper,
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
     * Approximate message passing for two perceptrons: the one to try first on your own data. It reaches the Bayes curve.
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
        return new Learner(new Imax(1), 0, 0);
    }

    /**
     * Becker and Hinton's gradient ascent for two committees with orthonormal units.
     *
     * @param hiddenUnits K, odd and at least 3
     * @return the learner
     */
    public static Learner imax(int hiddenUnits) {
        return new Learner(new Imax(Teachers.checkCommittee(hiddenUnits)), 0, 0);
    }

    /**
     * The paper's student, eq. (3), for two perceptrons, by population annealing. It also estimates ln Z, and is compared
     * with the Gibbs curve. Its effort grows with the size, and it equilibrates up to a few dozen inputs. Unless told
     * otherwise it assumes no noise, which means zero temperature.
     *
     * @return the learner
     */
    public static Learner gibbs() {
        return new Learner(new Gibbs(Gibbs.Effort::forInputs), 0, 0);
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
        return new Learner(new Gibbs(inputs -> effort), 0, 0);
    }
}
